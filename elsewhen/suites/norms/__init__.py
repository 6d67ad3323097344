"""Does a model pick up a group's unspoken rule?"""
