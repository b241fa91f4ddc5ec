Node* copyGraph(Node* start) { return start; }
