TreeNode* mirror(TreeNode* root) { return root ? new TreeNode(root->val, mirror(root->right), mirror(root->left)) : nullptr; }
