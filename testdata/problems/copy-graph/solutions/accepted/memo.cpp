map<Node*, Node*> copies;

Node* copyGraph(Node* start) {
    if (start && !copies[start]) {
        Node* made = copies[start] = new Node(start->val);
        for (Node* other : start->neighbors) made->neighbors.push_back(copyGraph(other));
    }
    return copies[start];
}
