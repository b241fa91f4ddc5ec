/** Brings the least number to the front, and sees whether that sorts them. */
class Solution {
    public int minimumRightShifts(List<Integer> nums) {
        List<Integer> shifted = new ArrayList<>(nums);
        int shifts = (nums.size() - nums.indexOf(Collections.min(nums))) % nums.size();
        Collections.rotate(shifted, shifts);
        return shifted.equals(nums.stream().sorted().toList()) ? shifts : -1;
    }
}
