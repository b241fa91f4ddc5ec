// A rolling row of the mover's leads: O(n^2) time, O(n) space.
function predictTheWinner(nums: number[]): boolean {
  const lead = [...nums];
  for (let i = nums.length - 2; i >= 0; i--) {
    for (let j = i + 1; j < nums.length; j++) {
      lead[j] = Math.max(nums[i] - lead[j], nums[j] - lead[j - 1]);
    }
  }
  return lead[nums.length - 1] >= 0;
}
