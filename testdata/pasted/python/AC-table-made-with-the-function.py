def firstWillWin(n):
    return table[n] if n < len(table) else not (table[n - 1] and table[n - 2])
table = [False, True]
for i in range(2, 100001):
    table.append(firstWillWin(i))
