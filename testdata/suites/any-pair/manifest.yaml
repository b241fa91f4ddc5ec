# An invented suite in openleetcode's format, as untidy as real ones are.
entry:
  id: 7001
  title: Any Pair That Differs
  params:
    word: {type: string}
    gap: {type: int}
  call:
    java: "new Solution().anyPair({word}, {gap})"
    python3: "Solution().anyPair({word}, {gap})"
    go: "anyPair({word}, {gap})"
judge: {type: exact}
limits: {time_ms: 1, memory_mb: 1}
seed: 5
oracle:
  python3:
    call: "Checker().check(word, gap, {result})"
    checker: |
      class Checker:
          def check(self, word, gap, result):
              pairs = [a + b for a, b in zip(word, word[gap:]) if a != b]
              return result in pairs if pairs else result == ""
tests:
  - {name: bare, in: &plain {word: ab, gap: 1}, out: ab}
  - {name: quoted, in: {word: xxy, gap: 2}, out: '"xy"'}
  - {name: digits, in: {word: 007, gap: 1}, out: 07}
  - {name: again, in: *plain}
  - {name: several, in: {word: abcd, gap: 1}}
  - {name: none, in: {word: no, gap: 2}, out: ""}
  - {name: misstated, in: {word: pq, gap: 1}, out: zz}
  - {name: breaks the rules, in: {word: abc, gap: -1}}
  - {name: too large, in: {word: abc, gap: 99999999999}}
  - name: drawn
    in:
      word: {gen: str, len: {gen: int, min: 500, max: 600}, alphabet: [a, b, c]}
      gap: {gen: int, min: 1, max: 9}
