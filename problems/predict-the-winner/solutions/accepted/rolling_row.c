// A rolling row of the mover's leads: O(n^2) time, O(n) space.
bool predictTheWinner(int* nums, int numsSize) {
    int lead[numsSize];
    memcpy(lead, nums, sizeof lead);
    for (int i = numsSize - 2; i >= 0; i--) {
        for (int j = i + 1; j < numsSize; j++) {
            int left = nums[i] - lead[j], right = nums[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[numsSize - 1] >= 0;
}
