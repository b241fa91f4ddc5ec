Node* mirror(Node* root) {
    if (root) reverse(root->children.begin(), root->children.end());
    for (Node* child : root ? root->children : vector<Node*>()) mirror(child);
    return root;
}
