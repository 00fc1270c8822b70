"""Fits the constants of the grade to labelled puzzles, and cross-validates the fit.

    pip install '.[bench]'
    python benchmarks/fit_grade.py LABELLED.jsonl

Each line is a puzzle with a `grade`, a whole number from 1. The model is an ordinal logistic
regression. Its cuts go on above the highest label at the spacing of the last two.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import numpy
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import spearmanr

import deduce
from deduce.engine.stages import standard_stages
from deduce.questions.inquiry import Inquiry
from deduce.questions.rate import grade
from techniques.catalogue import CATALOGUE

STRAY_LABELS = 0.002
"""Added to the chance of every label, so that a few odd labels do not bend the fit."""
FOLDS, REPEATS = 10, 5
FEWEST_OF_A_SIZE = 10


def signs_of(puzzle):
    inquiry = Inquiry(puzzle, CATALOGUE)
    shades = len(deduce.check(puzzle).solutions[0])
    stages = standard_stages(inquiry.blank.on(inquiry.marked(), CATALOGUE.in_search), shades)
    return grade.signs_of(inquiry.grid, stages)


def fit(signs, labels):
    """The fitted weights of the terms, and the cuts: the loads at which the grade goes up."""
    mean, spread, terms = signs.mean(0), signs.std(0), signs.shape[1]
    scaled = (signs - mean) / spread

    def surprise(values):
        load, cuts = scaled @ values[:terms], numpy.r_[-numpy.inf, values[terms:], numpy.inf]
        chance = expit(cuts[labels] - load) - expit(cuts[labels - 1] - load)
        return -numpy.log(chance.clip(0) + STRAY_LABELS).sum()

    start = numpy.r_[5, numpy.ones(terms - 1), numpy.linspace(-8, 8, labels.max() - 1)]
    values = minimize(surprise, start).x
    weights = values[:terms] / spread
    cuts = list(values[terms:] + mean @ weights)
    spacing = (cuts[-1] - cuts[-3]) / 2
    while len(cuts) < grade.HIGHEST - grade.LOWEST:
        cuts.append(cuts[-1] + spacing)
    return weights.round(2).tolist(), numpy.round(cuts, 1).tolist()


def grades(signs, weights, cuts):
    return numpy.array([grade.grade_at(grade.load_of(row, weights), cuts) for row in signs])


def agreement(ours, labels, sizes):
    """Spearman's correlation over all, and at each size, averaged over the puzzles."""
    groups = defaultdict(list)
    for index, size in enumerate(sizes):
        groups[size].append(index)
    large = [group for group in groups.values() if len(group) >= FEWEST_OF_A_SIZE]
    within = [spearmanr(ours[group], labels[group]).statistic for group in large]
    return spearmanr(ours, labels).statistic, numpy.average(within, weights=list(map(len, large)))


def held_out_grades(signs, labels, seed):
    """Cross-validated grades: each comes from a fit that did not see that puzzle."""
    folds = numpy.random.default_rng(seed).permutation(len(labels)) % FOLDS
    ours = numpy.zeros(len(labels))
    for fold in range(FOLDS):
        held = folds == fold
        ours[held] = grades(signs[held], *fit(signs[~held], labels[~held]))
    return ours


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    rows = list(map(json.loads, parser.parse_args().labelled.read_text().splitlines()))
    puzzles = [deduce.Puzzle(grid=row["grid"]) for row in rows]
    signs = numpy.array(list(map(signs_of, puzzles)))
    labels = numpy.array([row["grade"] for row in rows])
    sizes = [(puzzle.height, puzzle.width) for puzzle in puzzles]
    weights, cuts = fit(signs, labels)
    print(f"WEIGHTS = {grade.Signs(*weights)}\nCUTS = {tuple(cuts)}\n")
    repeats = [agreement(held_out_grades(signs, labels, n), labels, sizes) for n in range(REPEATS)]
    for name, (overall, within) in {
        "as shipped": agreement(grades(signs, grade.WEIGHTS, grade.CUTS), labels, sizes),
        "this fit": agreement(grades(signs, weights, cuts), labels, sizes),
        "cross-validated": numpy.mean(repeats, axis=0),
    }.items():
        print(f"{name:16} {overall:.3f} over all, {within:.3f} within a size")


if __name__ == "__main__":
    main()
