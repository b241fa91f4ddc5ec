package judge.authoring;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import judge.authoring.verify.TimeLimits;
import judge.engine.cases.CaseBuilder;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.judging.Reference;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.InputText;
import judge.engine.problem.Pictures;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.problem.TypedValues;
import judge.engine.sandbox.Folders;

/**
 * A problem as it was typed into a form.
 *
 * @param slug empty for one made from the title
 * @param replaces whether the problem of that slug is being changed
 * @param version of the problem as it was opened; empty to replace whatever is there
 * @param description some keys of {@code problem.json}; without time limits, they are measured
 */
public record ProblemDraft(
        String slug,
        boolean replaces,
        String version,
        Json description,
        String statement,
        Source reference,
        List<Example> examples,
        Map<String, byte[]> pictures) {
    private static final int DRAWN_EXAMPLES = 2;
    private static final int SHORT_EXAMPLE = 30;

    /** {@code expected} may be empty, for the reference to answer. */
    public record Example(String input, String expected) {}

    /** Writes it over what the folder has, and makes its cases. */
    public Problem buildIn(Path folder, String title, Judge judge) {
        Map<String, Object> members = replaces
                ? ProblemFile.members(folder)
                : JsonText.object(
                        "formatVersion",
                        ProblemFile.FORMAT_VERSION,
                        "title",
                        title,
                        "private",
                        true,
                        "seed",
                        Scaffold.secretSeed());
        members.remove("limits");
        members.remove("examples");
        description.members().forEach((key, member) -> members.put(key, BoundsForm.withNumbers(key, member.plain())));
        members.put("title", title);
        members.putIfAbsent("generate", true);
        members.putIfAbsent("groups", JsonText.object("small", 30, "edges", 30, "large", 40));
        writeFiles(folder);
        Problem problem = describe(folder, members);
        List<Case> shown = answered(problem, judge);
        if (shown.isEmpty()) {
            shown = bestAsExamples(CaseBuilder.build(judge, problem, null, List.of()));
        }
        List<ProblemFile.Example> examples = shown.stream()
                .map(one -> ProblemFile.example(problem.signature(), one))
                .toList();
        members.put("examples", examples);
        List<Case> cases = CaseBuilder.build(judge, describe(folder, members), null, List.of());
        if (!description.has("limits") || !description.get("limits").has("timeMillis")) {
            LanguageId language = reference.language();
            Limits roomy = problem.limits(language).scaled(10);
            long nanos = judge.judge(problem.withLimits(language, roomy), reference, cases)
                    .cpuNanos();
            Map<String, Long> millis = TimeLimits.suggested(Map.of(language, nanos), judge.timeScale());
            int megabytes = problem.limits(language).memoryMegabytes();
            members.put("limits", JsonText.object("timeMillis", millis, "memoryMegabytes", megabytes));
        }
        return describe(folder, members);
    }

    private static Problem describe(Path folder, Map<String, Object> members) {
        TextFiles.write(folder.resolve(ProblemFile.NAME), ProblemFile.format(members));
        return ProblemFile.load(folder);
    }

    private void writeFiles(Path folder) {
        if (statement.isBlank()) {
            throw new Refusal("The statement is empty. Say what a solution must do.");
        }
        if (replaces) {
            // Only what the form was given, since anything else there was put there by hand.
            Folders.delete(Solutions.reference(ProblemFile.load(folder)).file());
            Pictures.read(folder)
                    .keySet()
                    .forEach(name ->
                            Folders.delete(folder.resolve(Pictures.FOLDER).resolve(name)));
        }
        TextFiles.write(folder.resolve("statement.md"), statement.stripTrailing() + "\n");
        Path references = Solutions.Shelf.REFERENCE.in(folder);
        TextFiles.write(references.resolve(reference.language().starterFile()), reference.text());
        pictures.forEach((name, bytes) -> {
            if (!name.matches("\\w[\\w.-]{0,99}")
                    || Pictures.mediaType(name).isEmpty()
                    || bytes.length > Pictures.LARGEST) {
                throw new Refusal(Notation.brief(Value.of(name))
                        + " cannot be a picture. Use PNG, JPEG, GIF, WebP or SVG of up to "
                        + Notation.size(Pictures.LARGEST) + ", with a plain name.");
            }
            TextFiles.write(folder.resolve(Pictures.FOLDER).resolve(name), bytes);
        });
    }

    private List<Case> answered(Problem problem, Judge judge) {
        List<Case> cases = new ArrayList<>();
        try (Reference answers = judge.reference(problem)) {
            int number = 0;
            for (Example example : examples) {
                number++;
                if (example.input().isBlank() && example.expected().isBlank()) {
                    continue;
                }
                if (example.input().isBlank()
                        && !problem.signature().parameters().isEmpty()) {
                    throw new Refusal(
                            "Example " + number + " has an answer and no input. Type its input, or remove it.");
                }
                List<Value> input;
                Optional<Value> stated;
                try {
                    input = InputText.parse(problem, example.input());
                    stated = Optional.of(example.expected())
                            .filter(text -> !text.isBlank())
                            .map(text -> TypedValues.answer(Json.parse(text, ""), problem.signature(), input));
                } catch (Refusal e) {
                    throw new Refusal("Example " + number + ": " + e.getMessage(), e);
                }
                cases.add(
                        new Case(Group.SAMPLE, cases.size() + 1, input, stated.orElseGet(() -> answers.answer(input))));
            }
        }
        return cases;
    }

    /** Of the short ones, those with the most variety in them, and with different answers. */
    private static List<Case> bestAsExamples(List<Case> cases) {
        Set<Value> answers = new HashSet<>();
        LongStream lengths = cases.stream().mapToLong(ProblemDraft::length).sorted();
        long room = Math.max(
                SHORT_EXAMPLE, lengths.skip(cases.size() / 8).findFirst().orElse(0));
        return cases.stream()
                .filter(one -> length(one) <= room)
                .sorted(Comparator.comparingLong((Case one) -> -variety(one.expected()))
                        .thenComparingLong(one -> -variety(new Value.Seq(one.arguments())))
                        .thenComparingLong(ProblemDraft::length))
                .filter(one -> answers.add(one.expected()))
                .limit(DRAWN_EXAMPLES)
                .toList();
    }

    private static long length(Case one) {
        return new Value.Seq(one.arguments()).notation().length()
                + (long) one.expected().notation().length();
    }

    private static long variety(Value value) {
        return value instanceof Value.Seq list
                ? list.items().stream()
                        .distinct()
                        .mapToLong(ProblemDraft::variety)
                        .sum()
                : value instanceof Value.Text text
                        ? text.value().chars().distinct().count()
                        : 1;
    }
}
