def longest(lines):
    return sorted(chain(*lines), key=len)[-1]
