"""Experiments: many seeded brains, trained by the one engine, summed up with error bars.

plan.py turns flags into conditions, training.py trains a brain, tally.py sums the brains up, and
questions/ turns the sums into findings and charts. In a terminal, cores.py shares out the training.
What is measured follows from what a game can do, which its profile in games/ says.
"""
