package judge.library.constraints;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.model.bounds.Alphabets;

/** Reads a list of characters that is given in words, such as "lowercase English letters, digits and '.'". */
final class CharacterWords {
    private static final String LETTERS = "(?: english| latin)? (?:alphabet )?(?:letters?|characters?|alphabets?)";

    /** The first that fits is taken. */
    private static final List<Map.Entry<Pattern, String>> WORDS = Stream.of(
                    Map.entry(
                            "(?:english )?(?:lower|upper)[ -]?(?:case)? (?:and|or|and/or) (?:lower|upper)[ -]?case"
                                    + LETTERS,
                            "a-zA-Z"),
                    Map.entry("(?:english )?(?:lower[ -]?case|small)" + LETTERS, "a-z"),
                    Map.entry("(?:english )?(?:upper[ -]?case|capital)" + LETTERS, "A-Z"),
                    Map.entry(
                            "english (?:letters?|characters?)(?: \\((?:lower|upper)[ -]?case and (?:lower|upper)[ -]?case\\))?",
                            "a-zA-Z"),
                    Map.entry(
                            "(?:digits?|letters?|characters?) (?:from )?['\"]?(\\w)['\"]?(?: ?- ?| to | through )['\"]?(\\w)['\"]?",
                            "$1-$2"),
                    Map.entry(
                            "(?:digits?|letters?|characters?) (?:between |in the range \\[)['\"]?(\\w)['\"]?(?: and |, )['\"]?(\\w)['\"]?]?",
                            "$1-$2"),
                    Map.entry("(?:digits?|characters?|letters?)(?= ['\"]| \\[| \\d (?:and|or) )", ""),
                    Map.entry("digits?", "0-9"),
                    Map.entry("(?:printable )?ascii characters?|symbols", " -~"),
                    Map.entry("(?:white ?)?spaces?", " "),
                    Map.entry("['\"](.)['\"] ?(?:to|-|through) ?['\"](.)['\"]", "$1-$2"),
                    Map.entry("['\"]([^'\"]|[^'\"\\w]+)['\"]|['\"](['\"])['\"]", "$1$2"),
                    Map.entry("(\\d)(?:'?s)?\\b", "$1"),
                    Map.entry(
                            "(?:only|the|an?|and/or|and|or|either|one|of|characters?|parentheses|dots?|dashes|commas?|stars?|underscores?|hyphens?|symbols?)\\b|[ ,:()\\[\\]{}]",
                            ""))
            .map(word -> Map.entry(Pattern.compile(word.getKey(), Pattern.CASE_INSENSITIVE), word.getValue()))
            .toList();

    private CharacterWords() {}

    /** As {@code bounds} spells an alphabet; empty if a word is not known. */
    static Optional<String> alphabet(String words) {
        SortedSet<Character> members = new TreeSet<>();
        for (String rest = words; !rest.isEmpty(); ) {
            String text = rest;
            Map.Entry<Pattern, String> word = WORDS.stream()
                    .filter(one -> one.getKey().matcher(text).lookingAt())
                    .findFirst()
                    .orElse(null);
            if (word == null) {
                return Optional.empty();
            }
            Matcher found = word.getKey().matcher(rest);
            String replaced = found.replaceFirst(word.getValue());
            rest = found.replaceFirst("");
            String spelled = replaced.substring(0, replaced.length() - rest.length());
            (word.getValue().contains("-") ? Alphabets.expanded(spelled) : spelled)
                    .chars()
                    .forEach(code -> members.add((char) code));
        }
        boolean hasDash = members.remove('-');
        String listed = members.stream()
                .map(String::valueOf)
                .collect(joining())
                .replace("abcdefghijklmnopqrstuvwxyz", "a-z")
                .replace("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "A-Z")
                .replace("0123456789", "0-9");
        return Optional.of(members.size() == '~' - ' ' ? " -~" : listed + (hasDash ? "-" : ""))
                .filter(alphabet -> !alphabet.isEmpty());
    }
}
