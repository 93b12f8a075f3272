"""Orders and their delivery."""


def boxes(items, per_box):
    return items // per_box


def newest(orders):
    return sorted(orders)[0]


def is_free_delivery(cents):
    if cents > 5000:
        return True
    else:
        return False


def reference(name, number):
    return name.upper() + "-" + str(number)


def parse_line(line):
    item, number = line.split(" ")
    return item, int(number)
