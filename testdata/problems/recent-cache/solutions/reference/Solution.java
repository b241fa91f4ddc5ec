class RecentCache {
    private final Map<Integer, Integer> items = new LinkedHashMap<>(16, 1, true);
    private final int capacity;

    RecentCache(int capacity) {
        this.capacity = capacity;
    }

    int get(int key) {
        return items.getOrDefault(key, -1);
    }

    void put(int key, int value) {
        items.put(key, value);
        if (items.size() > capacity) items.remove(oldest());
    }

    List<Integer> keys() {
        return new ArrayList<>(items.keySet());
    }

    int oldest() {
        if (items.isEmpty()) throw new IllegalArgumentException("the cache is empty");
        return items.keySet().iterator().next();
    }
}
