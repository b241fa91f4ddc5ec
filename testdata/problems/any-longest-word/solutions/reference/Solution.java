class Solution {
    public String longest(List<List<String>> lines) { return lines.stream().flatMap(List::stream).max(Comparator.comparing(String::length)).get(); }
}
