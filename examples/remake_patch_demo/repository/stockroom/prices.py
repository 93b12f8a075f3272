"""Prices, in cents."""

import math


def discounted(cents, percent):
    return cents * percent // 100


def with_tax(cents, rate):
    return int(cents * (1 + rate))


def shown(cents):
    return f"{cents // 100}.{cents % 100}"


def average(prices):
    return sum(prices) / len(prices)


def parse_price(text):
    try:
        return round(float(text) * 100)
    except:
        return 0
