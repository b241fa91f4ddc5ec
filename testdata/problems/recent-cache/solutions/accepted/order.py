class RecentCache:
    def __init__(self, capacity):
        self.capacity, self.values, self.order = capacity, {}, []

    def get(self, key):
        if key in self.values:
            self.put(key, self.values[key])
        return self.values.get(key, -1)

    def put(self, key, value):
        if key in self.values:
            self.order.remove(key)
        self.order.append(key)
        self.values[key] = value
        if len(self.order) > self.capacity:
            del self.values[self.order.pop(0)]

    def keys(self):
        return self.order  # Later calls change this very list.

    def oldest(self):
        return self.order[0]


cache = RecentCache(1)
print(cache.get(1))
