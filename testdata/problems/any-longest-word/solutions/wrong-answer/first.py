def longest(lines):
    return lines[0][0]
