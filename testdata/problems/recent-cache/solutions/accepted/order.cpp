struct Node {
    int key, value;
};

class RecentCache {
    vector<Node> items;
    size_t capacity;

public:
    RecentCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        for (Node item : items) {
            if (item.key == key) return put(key, item.value), item.value;
        }
        return -1;
    }

    void put(int key, int value) {
        items.erase(remove_if(items.begin(), items.end(), [&](Node item) { return item.key == key; }), items.end());
        items.push_back({key, value});
        if (items.size() > capacity) items.erase(items.begin());
    }

    vector<int> keys() {
        vector<int> all;
        for (Node item : items) all.push_back(item.key);
        return all;
    }

    int oldest() { return items.front().key; }
};
