struct ListNode { int val; ListNode* next; ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {} };
struct TreeNode { int val; TreeNode *left, *right; TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr) : val(val), left(left), right(right) {} };
