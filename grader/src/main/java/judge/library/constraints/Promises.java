package judge.library.constraints;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.ValueType;

/** Finds the sentences of the prose that may promise something of the inputs, which the constraints need not repeat. */
final class Promises {
    private static final Pattern OUTRIGHT = Pattern.compile(
            "(?i)guarantee|\\bassume|\\bassured|(?:input|test|case)s? (?:is|are|will be) (?:generated|such)|\\bwill (?:always|never|not) (?:be|have|contain|exist)|always (?:valid|exists?|possible)|there (?:is|are|exists) (?:always|at least|exactly|only|no)\\b|can be (?:shown|proved|proven)");

    /** Two languages must agree on each answer, which an overflow would prevent. */
    private static final Pattern OF_THE_ANSWER_SIZE = Pattern.compile(
            "(?i)(?:answer|result|output)s?\\b.{0,60}(?:fits?|within|range of|stored) .{0,30}(?:32|64)[- ]bit");

    private static final Pattern INTRODUCTION =
            Pattern.compile("(?i)\\bgiven\\b|^there (?:is|are|exists?)\\b|^(?:you|we) have\\b|^consider\\b|^you're\\b");

    /** Each property that an input may be said to have, with what a rule that states it would contain. */
    private static final Map<Pattern, Pattern> PROPERTIES = Stream.of(
                    Map.entry(
                            "distinct|unique|no duplicates?|without duplicates?|different",
                            "distinct|increasing|searchTree|graph"),
                    Map.entry(
                            "sorted|non-?decreasing|non-?increasing|(?:increasing|ascending|descending|decreasing) order|strictly (?:in|de)creasing",
                            "sorted|increasing|descending"),
                    Map.entry("permutations?|anagrams?", "distinct|permutes"),
                    Map.entry("binary search trees?|BSTs?", "searchTree"),
                    Map.entry("(?<!binary |search |n-ary )trees?", "\"tree\"|parents|\\w"),
                    Map.entry("(?:same|equal)[ -](?:length|size)", "length == |== \\w+\\.length|rectangular"),
                    Map.entry("(?:even|odd)[ -](?:length|number|size)", "% 2"),
                    Map.entry("connected (?:\\w+ )*graph|acyclic|DAG", "\"tree\"|\"connected\"|\"dag\""),
                    Map.entry("binary (?:array|string|matrix|grid)", "oneOf|alphabet|<= 1\\b|< 2\\b"),
                    Map.entry(
                            "valid|non-overlapping|disjoint|perfect|complete|full|balanced|rotated|format(?:ted)?|palindrom\\w+|separated|exactly|mountain|expression|encoded|convex|prime",
                            "pattern"))
            .collect(Collectors.toUnmodifiableMap(
                    property -> Pattern.compile("(?i)\\b(?:" + property.getKey() + ")\\b"),
                    property -> Pattern.compile(property.getValue().replace("|\\w", ""))));

    private Promises() {}

    static boolean isOfTheAnswerSize(String sentence) {
        return OF_THE_ANSWER_SIZE.matcher(sentence).find();
    }

    /** Those that {@code rules} do not seem to cover. */
    static List<String> beyond(List<String> rules, StatementText text, Names names) {
        String stated =
                String.join("\n", rules) + (names.parameters(ValueType::isNode).isEmpty() ? "" : "\nparents");
        String subject =
                "(?:The \\w+ |Both |All (?:the )?\\w+ (?:in|of) )?(?:" + String.join("|", names.parameters(any -> true))
                        + ")(?: and \\w+)? (?:is|are|has|have|contains?|consists?)\\b.*";
        return text.prose().stream()
                .filter(sentence -> {
                    String premise = sentence.replaceFirst(
                            "(?i)[,.]? \\b(?:return|find|determine|check|count|your task|write|implement|compute|calculate)\\b.*",
                            "");
                    boolean describes = (INTRODUCTION.matcher(premise).find() && !sentence.matches("(?i)return.*"))
                            || sentence.matches(subject)
                            || sentence.matches(
                                    "(?i)(?:each|every|all|the|both|integers|note)\\b.*\\b(?:is|are) (?:already |strictly )?(?:sorted|unique|distinct)\\b.*");
                    return (OUTRIGHT.matcher(sentence).find()
                                    && !isOfTheAnswerSize(sentence)
                                    && !sentence.matches(
                                            "(?i).*\\b(?:if|when|whether|such that|so that|until) there (?:is|are|exists)\\b.*"))
                            || (describes
                                    && PROPERTIES.entrySet().stream()
                                            .anyMatch(property -> property.getKey()
                                                            .matcher(premise)
                                                            .find()
                                                    && !property.getValue()
                                                            .matcher(stated)
                                                            .find()));
                })
                .toList();
    }
}
