package judge.engine.families;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.cases.CaseBuilder;
import judge.engine.judging.ProblemCode;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;

/**
 * A game whose templates are filled, and that may yet turn out dull. Its generator, rules, reference and wrong solutions
 * are compiled together and run in one worker, since a process for each would take several times as long. Nothing here
 * depends on the machine's speed.
 */
final class Candidate {
    /** The objection to half of all games, which is no fault of their family. */
    static final String OTHER_PURPOSE = "it is kept for the other purpose";

    /** Moves of exhaustive search, for all the cases together. */
    private static final long EFFORT = 300_000;

    /** More positions than any language visits within a time limit. */
    private static final long TOO_MANY_VISITS = 10_000_000_000L;

    private static final int MOST_PERCENT_OF_ONE_ANSWER = 85;
    private static final String WRONG = "solutions/wrong-answer/";
    private static final Pattern TOP_LEVEL_TYPE =
            Pattern.compile("(?m)^(?:public |final )*(?:class|record|enum|interface) (\\w+)");

    private final Problem outline;
    private final ProblemCode code;
    private final SortedMap<String, String> files;
    private final List<String> wrongPaths;
    private final List<Case> cases = new ArrayList<>();

    /** By the wrong solution's file name, in the order of the cases. */
    private final Map<String, List<Value>> wrongAnswers = new LinkedHashMap<>();

    Candidate(Problem outline, ProblemCode code, SortedMap<String, String> files) {
        this.outline = outline;
        this.code = code;
        this.files = files;
        this.wrongPaths = files.keySet().stream()
                .filter(path -> path.startsWith(WRONG) && path.endsWith(".java"))
                .toList();
    }

    List<Case> cases() {
        return cases;
    }

    Map<String, List<Value>> wrongAnswers() {
        return wrongAnswers;
    }

    String fingerprint() {
        return DrawnGame.fingerprintOf(
                DrawnGame.shared(outline, cases).stream().map(Case::expected).toList());
    }

    /** Why it will not do, as a clause; the cheapest checks come first. A fault in the family is refused instead. */
    Optional<String> objection(DrawnGame.Purpose purpose) {
        compile();
        Map<String, List<List<Value>>> inputs = inputsByGroup();
        return emptyGroup(inputs)
                .or(() -> makeCases(inputs, purpose))
                .or(this::constant)
                .or(this::harmlessMistake)
                .or(this::search);
    }

    private void compile() {
        List<Source> sources = new ArrayList<>();
        for (String path : List.of(Templates.GENERATOR, Templates.RULES, Templates.REFERENCE)) {
            sources.add(source(path, files.getOrDefault(path, "")));
        }
        for (String path : wrongPaths) {
            String text = requireNonNull(files.get(path));
            for (MatchResult type : TOP_LEVEL_TYPE.matcher(text).results().toList()) {
                text = text.replaceAll("\\b" + type.group(1) + "\\b", type.group(1) + suffixOf(path));
            }
            sources.add(source(path, text));
        }
        code.replaceWith(sources);
    }

    /** Tells the classes of a wrong solution from the reference's. */
    private String suffixOf(String path) {
        return "_" + wrongPaths.indexOf(path);
    }

    private static Source source(String path, String text) {
        return new Source(fileName(path), LanguageId.JAVA, text);
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private List<Group> groups() {
        return outline.groups().subList(1, outline.groups().size());
    }

    /** As a build of the finished folder would make them. */
    private Map<String, List<List<Value>>> inputsByGroup() {
        Map<String, List<List<Value>>> inputs = new LinkedHashMap<>();
        groups().forEach(group -> inputs.put(group.name(), new ArrayList<>()));
        Set<List<Value>> seen = new HashSet<>();
        for (ProblemCode.Input input : code.generate(CaseBuilder.PUBLISHED_SEED)) {
            List<List<Value>> members = inputs.get(input.group());
            if (members == null) {
                throw fault(Templates.GENERATOR + " names the group '" + input.group() + "', which " + Family.FILE
                        + " does not have");
            }
            if (seen.add(input.arguments())) {
                members.add(input.arguments());
            }
        }
        return inputs;
    }

    private static Optional<String> emptyGroup(Map<String, List<List<Value>>> inputs) {
        return inputs.entrySet().stream()
                .filter(group -> group.getValue().isEmpty())
                .findFirst()
                .map(group -> Templates.GENERATOR + " made no input for the group '" + group.getKey() + "'");
    }

    /** The shared cases come first, and settle whether the others are needed. */
    private Optional<String> makeCases(Map<String, List<List<Value>>> inputs, DrawnGame.Purpose purpose) {
        String shared = groups().get(0).name();
        addCases(shared, requireNonNull(inputs.remove(shared)));
        if (DrawnGame.Purpose.of(fingerprint()) != purpose) {
            return Optional.of(OTHER_PURPOSE);
        }
        inputs.forEach(this::addCases);
        return Optional.empty();
    }

    private void addCases(String group, List<List<Value>> inputs) {
        code.violations(inputs).stream().flatMap(Optional::stream).findFirst().ifPresent(rule -> {
            throw fault(Templates.GENERATOR + " made an input that is not valid: " + rule);
        });
        List<Value> answers = answers(Templates.REFERENCE, "", inputs);
        for (int i = 0; i < inputs.size(); i++) {
            cases.add(new Case(group, i + 1, inputs.get(i), answers.get(i)));
        }
    }

    private List<Value> answers(String path, String suffix, List<List<Value>> inputs) {
        return code.ask(
                        Family.TEMPLATES + path,
                        "answers",
                        inputs,
                        "Solution" + suffix,
                        outline.signature().name())
                .items();
    }

    private Optional<String> constant() {
        return groups().stream()
                .filter(group -> {
                    List<Value> answers =
                            group.among(cases).stream().map(Case::expected).toList();
                    return answers.stream()
                            .anyMatch(answer -> 100 * Collections.frequency(answers, answer)
                                    > MOST_PERCENT_OF_ONE_ANSWER * answers.size());
                })
                .findFirst()
                .map(group -> "one answer is right for nearly all of the group '" + group.name() + "'");
    }

    private Optional<String> harmlessMistake() {
        for (String path : wrongPaths) {
            List<Value> answers = answers(
                    path, suffixOf(path), cases.stream().map(Case::arguments).toList());
            wrongAnswers.put(fileName(path), answers);
            Set<String> failed = IntStream.range(0, cases.size())
                    .filter(i -> !answers.get(i).equals(cases.get(i).expected()))
                    .mapToObj(i -> cases.get(i).group())
                    .collect(Collectors.toSet());
            if (failed.size() < groups().size()) {
                return Optional.of("the wrong solution " + fileName(path) + " earns points");
            }
        }
        return Optional.empty();
    }

    /** Holds the reference against the rules: on all the shared cases, and then on the others from the smallest up. */
    private Optional<String> search() {
        int shared = DrawnGame.shared(outline, cases).size();
        List<Case> ordered = Stream.concat(
                        cases.stream().limit(shared),
                        cases.stream().skip(shared).sorted(Comparator.comparing(Case::arguments, SmallInputs.bySize())))
                .toList();
        List<Value> found = code.ask(
                        Family.TEMPLATES + Templates.RULES,
                        "survey",
                        ordered.stream().map(Case::arguments).toList(),
                        EFFORT)
                .items();
        for (int i = 0; i < found.size(); i++) {
            Case one = ordered.get(i);
            if (!found.get(i).at(0).equals(one.expected())) {
                throw fault("The reference answers " + Notation.brief(one.expected()) + " for "
                        + outline.signature().describe(one.arguments())
                        + ", but a search of " + Templates.RULES + " gives "
                        + Notation.brief(found.get(i).at(0)) + ". The game is:\n\n"
                        + files.getOrDefault(Templates.STATEMENT, "").strip().replaceFirst("\\.$", ""));
            }
        }
        if (found.size() < shared) {
            return Optional.of("the inputs of the group '" + groups().get(0).name() + "' are too large to search");
        }
        if (found.stream().limit(shared).allMatch(one -> one.at(0).equals(one.at(1)))) {
            return Optional.of("greedy play is perfect");
        }
        boolean mustBeSlow = files.keySet().stream().anyMatch(path -> path.startsWith("solutions/time-limit/"));
        return mustBeSlow
                        && found.size() == cases.size()
                        && found.stream().allMatch(one -> one.at(2).asLong() < TOO_MANY_VISITS)
                ? Optional.of("a plain search may be quick enough")
                : Optional.empty();
    }

    private Refusal fault(String what) {
        return new Refusal("The family in " + outline.folder() + " has a fault. " + what + ".");
    }
}
