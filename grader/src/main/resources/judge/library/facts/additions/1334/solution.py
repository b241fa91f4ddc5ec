import heapq


class Solution:
    def findTheCity(self, n: int, edges: list[list[int]], distanceThreshold: int) -> int:
        roads: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for one, other, length in edges:
            roads[one].append((other, length))
            roads[other].append((one, length))

        def reached(start: int) -> int:
            best = {start: 0}
            waiting = [(0, start)]
            while waiting:
                distance, city = heapq.heappop(waiting)
                for other, length in roads[city] if distance == best[city] else []:
                    if distance + length < best.get(other, distanceThreshold + 1):
                        best[other] = distance + length
                        heapq.heappush(waiting, (best[other], other))
            return len(best)

        return min(reversed(range(n)), key=reached)
