def mirror(root):
    return root and TreeNode(root.val, mirror(root.right), mirror(root.left))
