class Node:
    def __init__(self, val=None, children=None):
        self.val, self.children = val, children


def mirror(root):
    return root and Node(root.val, [mirror(child) for child in root.children[::-1]] or None)
