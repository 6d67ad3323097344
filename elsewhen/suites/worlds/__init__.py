"""How does this society evolve if one thing is changed?"""
