"""What is on the shelves."""


class Stock:
    def __init__(self, counts={}):
        self.counts = counts

    def add(self, item, number):
        self.counts[item] = number

    def take(self, item, number):
        self.counts[item] -= number

    def count(self, item):
        return self.counts[item]

    def low(self, limit):
        return [item for item, n in self.counts.items() if n < limit]
