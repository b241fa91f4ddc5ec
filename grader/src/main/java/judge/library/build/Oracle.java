package judge.library.build;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.files.Resources;
import judge.engine.files.Yaml;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.library.suites.Manifest;
import org.jspecify.annotations.Nullable;

/** A suite's Python oracle, which says whether an answer to an input is right. */
final class Oracle implements AutoCloseable {
    static final String FILE = "checker.py";
    private static final Limits LIMITS = new Limits(4000, 1024);
    private static final int MOST_TIME_OUTS = 2;
    private static final String ASK = "ask_oracle";

    enum Opinion {
        RIGHT,
        WRONG,
        /** It is absent, failed or took too long. */
        NONE
    }

    private final String source;
    private final boolean isBarred;
    private final @Nullable Trial trial;
    private final Map<List<Value>, Opinion> opinions = new HashMap<>();
    private int timeOuts;

    /** Without a manifest it has no opinions. */
    Oracle(Judge judge, Optional<Manifest> manifest, Problem problem) {
        Signature signature = problem.signature();
        this.source = manifest.flatMap(suite -> suite.root().find("oracle", "python3"))
                .filter(oracle -> oracle.find("call").isPresent()
                        && oracle.find("checker").isPresent())
                .map(oracle -> source(oracle, signature))
                .orElse("");
        LanguageId language = LanguageId.ofFileName(FILE).orElseThrow();
        Signature.Parameter arguments = new Signature.Parameter(ValueType.ANY, "arguments");
        Signature.Parameter answer = new Signature.Parameter(ValueType.ANY, "answer");
        Signature asking = new Signature(ValueType.parse("boolean"), ASK, List.of(arguments, answer));
        Problem task = Problem.bare(asking, List.of(ASK), Problem.TextForm.NONE).withLimits(language, LIMITS);
        this.isBarred =
                !source.isEmpty() && judge.objectionToCodeOf(problem, language).isPresent();
        this.trial = source.isEmpty() || isBarred || !judge.isInstalled(language)
                ? null
                : judge.open(task, new Source(FILE, language, source), "", Author.OWNER);
    }

    private static String source(Yaml oracle, Signature signature) {
        Map<String, String> parts = Map.of(
                "ORACLE", oracle.get("checker").text().stripTrailing(),
                "NAMES", String.join(", ", signature.parameterNames()),
                "ALIAS", signature.parameterNames().contains("result") ? "" : "result = judge_result",
                "CALL",
                        oracle.get("call")
                                .text()
                                .strip()
                                .replace("{result}", "judge_result")
                                .replaceAll("\\{(\\w+)}", "$1"));
        return Pattern.compile("\\$([A-Z]+)")
                .matcher(Resources.text(Oracle.class, FILE + ".txt"))
                .replaceAll(place -> Matcher.quoteReplacement(requireNonNull(parts.get(place.group(1)))));
    }

    boolean isThere() {
        return trial != null;
    }

    /** Whether there is one, which must not run here. */
    boolean isBarred() {
        return isBarred;
    }

    /** As a problem's checker. */
    String source() {
        return source;
    }

    Opinion on(List<Value> input, Value answer) {
        return opinions.computeIfAbsent(List.of(new Value.Seq(input), answer), this::ask);
    }

    /** After some time-outs, larger inputs would only add more. */
    private Opinion ask(List<Value> question) {
        if (trial == null || timeOuts == MOST_TIME_OUTS) {
            return Opinion.NONE;
        }
        Outcome outcome = trial.run(question, trial.request().limits());
        if (outcome.verdict() == Verdict.JE) {
            throw new JudgeFault(outcome.message());
        }
        timeOuts += outcome.verdict() == Verdict.TLE ? 1 : 0;
        return !outcome.hasAnswer()
                ? Opinion.NONE
                : outcome.answer().equals(new Value.Bool(true)) ? Opinion.RIGHT : Opinion.WRONG;
    }

    @Override
    public void close() {
        if (trial != null) {
            trial.close();
        }
    }
}
