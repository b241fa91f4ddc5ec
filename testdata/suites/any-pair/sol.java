class Solution {
    public String anyPair(String word, int gap) {
        for (int i = 0; i + gap < word.length(); i++) {
            if (word.charAt(i) != word.charAt(i + gap)) return "" + word.charAt(i) + word.charAt(i + gap);
        }
        return "";
    }
}
