"""Can a model see a hidden motive through a user's telling?"""
