"""Experiments: many seeded brains, trained by the one engine, summed up with error bars.

plan.py turns flags into conditions, training.py trains a brain, runner.py shares the brains
among the cores, tally.py sums them up, and questions/ turns the sums into findings and charts.
What is measured follows from what a game can do, which its profile in games/ says.
"""
