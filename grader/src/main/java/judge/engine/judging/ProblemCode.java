package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import judge.engine.files.Json;
import judge.engine.language.CompileError;
import judge.engine.language.Outcome;
import judge.engine.language.ProblemSources;
import judge.engine.language.Program;
import judge.engine.language.SourceFiles;
import judge.engine.language.java.JavaLanguage;
import judge.engine.model.Case;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.engine.problem.TypedValues;
import org.jspecify.annotations.Nullable;

/** A problem's generator, rules and checker, compiled on first use and run in the sandbox. */
public final class ProblemCode implements AutoCloseable {
    private static final Limits LIMITS = new Limits(60_000, 1024);

    private final Problem problem;
    private final JavaLanguage java;
    private final Limits limits;
    private final Judge judge;
    /** Whose answers the checker is asked about. */
    private final Author judged;

    /** Those of a game that is being drawn, and has no folder yet. */
    private List<Source> given = List.of();

    private @Nullable Program program;
    private @Nullable CheckerFunction function;
    private @Nullable Validator validator;

    /** The arguments of one call, and the group that they are meant for. */
    public record Input(String group, List<Value> arguments) {}

    ProblemCode(Problem problem, JavaLanguage java, Judge judge, Author judged) {
        this.judged = judged;
        this.judge = judge;
        this.problem = problem;
        this.java = java;
        this.limits = LIMITS.scaled(judge.timeScale());
    }

    /** Compiles these files in place of the folder's. They run in the same worker, so many games can be tried quickly. */
    public void replaceWith(List<Source> sources) {
        program = compiled(sources);
        given = sources;
    }

    private boolean has(String file) {
        return given.isEmpty()
                ? problem.has(file)
                : given.stream().anyMatch(source -> source.fileName().equals(file));
    }

    /** The inputs of {@code Cases.java} for a seed; none without it. */
    public List<Input> generate(long seed) {
        List<Input> inputs = new ArrayList<>();
        for (Value item : has("Cases.java")
                ? ask(
                                "Cases.java",
                                "generate",
                                seed,
                                problem.signature().parameters().size())
                        .items()
                : List.<Value>of()) {
            inputs.add(new Input(String.valueOf(item.at(0).plain()), typed(item.at(1))));
        }
        return inputs;
    }

    /** The generator's own hard input of a size, if it offers one. */
    public Optional<List<Value>> ofSize(long size) {
        int parameters = problem.signature().parameters().size();
        Value arguments = problem.has("Cases.java") ? ask("Cases.java", "ofSize", size, parameters) : Value.list();
        return arguments.items().isEmpty() ? Optional.empty() : Optional.of(typed(arguments));
    }

    private List<Value> typed(Value arguments) {
        List<Signature.Parameter> parameters = problem.signature().parameters();
        String made = problem.folder().resolve("Cases.java") + " made the arguments " + Notation.brief(arguments)
                + ", which do not fit " + problem.signature();
        if (arguments.items().size() != parameters.size()) {
            throw new Refusal(made + ".");
        }
        try {
            return TypedValues.arguments(Json.parse(arguments.notation(), "").items(), problem.signature());
        } catch (Refusal e) {
            throw new Refusal(made + ": " + e.getMessage(), e);
        }
    }

    /** For each input, the bound or rule that it breaks. Rules are only asked about inputs within the bounds. */
    public List<Optional<String>> violations(List<List<Value>> inputs) {
        List<Optional<String>> violations =
                new ArrayList<>(inputs.stream().map(problem::violation).toList());
        List<Integer> within = IntStream.range(0, inputs.size())
                .filter(i -> violations.get(i).isEmpty())
                .boxed()
                .toList();
        if (has("Cases.java")
                && !within.isEmpty()
                && (!given.isEmpty() || problem.read("Cases.java").contains("violation"))) {
            List<Value> broken = ask(
                            "Cases.java",
                            "violations",
                            within.stream().map(inputs::get).toList())
                    .items();
            for (int i = 0; i < within.size(); i++) {
                violations.set(within.get(i), text(broken.get(i)));
            }
        }
        return violations;
    }

    public Optional<String> violation(List<Value> arguments) {
        return violations(List.of(arguments)).get(0);
    }

    /** Reads a typed input, and holds it to the problem's bounds and rules. */
    public List<Value> arguments(String typed) {
        List<Value> arguments = InputText.parse(problem, typed);
        Optional<String> violation = violation(arguments);
        if (violation.isPresent()) {
            throw InputText.outsideBounds(problem, violation.get());
        }
        return arguments;
    }

    Optional<String> objectionToChecker() {
        return judge.objectionToChecker(problem);
    }

    /** A checker that fails is the judge's fault, not the submission's. */
    CheckerResult check(Case one, Value actual) {
        try {
            if (problem.has(CheckerFiles.JAVA)) {
                return new CheckerResult(text(ask("Checker.java", "check", one.arguments(), one.expected(), actual)));
            }
            if (validator == null && function == null) {
                startChecker();
            }
            return validator != null
                    ? validator.check(one, actual.asText(), judged != Author.OTHERS)
                    : new CheckerResult(requireNonNull(function).check(one, actual));
        } catch (Refusal e) {
            throw new JudgeFault(e.getMessage());
        }
    }

    /** Refuses a package's validator that cannot be built here. Nothing of it is run. */
    public void buildValidator() {
        if (CheckerFiles.isValidator(problem.folder()) && objectionToChecker().isEmpty()) {
            startChecker();
        }
    }

    private void startChecker() {
        if (!CheckerFiles.isValidator(problem.folder())) {
            function = new CheckerFunction(
                    problem, CheckerFiles.in(problem.folder()).get(0), judge, limits);
        } else if (problem.isProgram()) {
            validator = new Validator(problem, judge, java.sandbox(), limits);
        } else {
            throw new Refusal(problem.folder().resolve(CheckerFiles.VALIDATOR)
                    + " reads a program's output, but this problem has a signature. Write a checker instead.");
        }
    }

    /** The position after a path of moves; empty when solving it takes more than {@code effort} moves of search. */
    public Optional<Position> look(List<Value> arguments, List<Integer> path, long effort) {
        Value look = ask("Game.java", "look", arguments, path, effort);
        return look instanceof Value.Null ? Optional.empty() : Optional.of(Position.of(look));
    }

    /** What each input's first position is worth to its mover, up to the first that takes more than {@code effort}. */
    public List<Long> values(List<List<Value>> inputs, long effort) {
        return ask("Game.java", "values", inputs, effort).items().stream()
                .map(Value::asLong)
                .toList();
    }

    /** The inputs that keep the problem's bounds and rules. */
    public List<List<Value>> valid(List<List<Value>> inputs) {
        List<Optional<String>> violations = violations(inputs);
        return IntStream.range(0, inputs.size())
                .filter(i -> violations.get(i).isEmpty())
                .mapToObj(inputs::get)
                .toList();
    }

    private static Optional<String> text(Value value) {
        return value instanceof Value.Text text ? Optional.of(text.value()) : Optional.empty();
    }

    /** Sends one of the requests that the worker's toolkit serves. A failure is blamed on {@code file}. */
    public Value ask(String file, Object... request) {
        Program compiled = program();
        Outcome outcome =
                compiled.run(compiled.entries().get(0), Value.list(request).items(), limits);
        if (outcome.verdict() == Verdict.JE) {
            throw new JudgeFault(file + " " + outcome.message());
        }
        if (!outcome.hasAnswer()) {
            throw new Refusal(
                    (problem.folder().resolve(file) + " " + outcome.message() + "\n" + outcome.details()).strip());
        }
        return outcome.answer();
    }

    private Program program() {
        if (program == null) {
            List<Source> sources = new ArrayList<>();
            for (String name : List.of("Cases.java", "Game.java", "Checker.java")) {
                if (problem.has(name)) {
                    sources.add(SourceFiles.read(problem.folder().resolve(name)));
                }
            }
            for (Solutions.Filed filed : Solutions.of(problem)) {
                if (filed.shelf() == Solutions.Shelf.REFERENCE && filed.language() == LanguageId.JAVA) {
                    sources.add(ProblemSources.of(filed));
                }
            }
            program = compiled(sources);
        }
        return program;
    }

    private Program compiled(List<Source> sources) {
        try {
            return java.compileKit(problem, sources, limits, program);
        } catch (CompileError e) {
            throw new Refusal(
                    ("The code in " + problem.folder() + " does not compile. " + e.headline() + "\n" + e.details())
                            .strip(),
                    e);
        }
    }

    @Override
    public void close() {
        if (program != null) {
            program.close();
        }
        if (function != null) {
            function.close();
        }
    }
}
