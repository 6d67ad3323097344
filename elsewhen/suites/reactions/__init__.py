"""Does a model foresee how the public reacts?"""
