package judge.engine.judging;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import judge.engine.language.CompileError;
import judge.engine.language.Language;
import judge.engine.language.Outcome;
import judge.engine.language.Program;
import judge.engine.language.SourceFiles;
import judge.engine.model.Case;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Problem;

/** A checker that is a function in a file of its own. It is run as a solution is, and returns why an answer is wrong. */
final class CheckerFunction implements AutoCloseable {
    private static final String NAME = "checkAnswer";

    private final Path file;
    private final Limits limits;
    private final boolean typed;
    private final Program program;

    CheckerFunction(Problem problem, Path file, Judge judge, Limits limits) {
        Judge.refuse(judge.objectionToChecker(problem));
        Source source = SourceFiles.read(file);
        this.file = file;
        this.limits = limits;
        this.typed = source.language().is(LanguageDescriptor.Trait.TYPED);
        ValueType answer = typed ? problem.signature().answerType() : ValueType.ANY;
        List<Signature.Parameter> parameters = new ArrayList<>(
                typed
                        ? problem.signature().parameters()
                        : List.of(new Signature.Parameter(ValueType.ANY, "arguments")));
        Collections.addAll(
                parameters, new Signature.Parameter(answer, "expected"), new Signature.Parameter(answer, "actual"));
        Problem task = Problem.bare(
                new Signature(ValueType.STRING, NAME, parameters),
                List.of(NAME, Spelling.snakeCase(NAME)),
                Problem.TextForm.NONE);
        try {
            this.program =
                    judge.language(source.language()).compile(new Language.CompileRequest(source, task, limits, ""));
        } catch (CompileError e) {
            throw new Refusal((file + " does not compile. " + e.headline() + "\n" + e.details()).strip(), e);
        }
    }

    Optional<String> check(Case one, Value actual) {
        List<Value> arguments = new ArrayList<>(typed ? one.arguments() : List.of(new Value.Seq(one.arguments())));
        Collections.addAll(arguments, one.expected(), actual);
        Outcome outcome = program.run(program.entries().get(0), arguments, limits);
        if (!outcome.hasAnswer()) {
            throw new Refusal((file + ": " + outcome.message() + "\n" + outcome.details()).strip());
        }
        Value said = outcome.answer();
        if (said instanceof Value.Text reason) {
            return Optional.of(reason.value()).filter(text -> !text.isEmpty());
        }
        if (said instanceof Value.Null || said instanceof Value.Bool) {
            return said.equals(new Value.Bool(false)) ? Optional.of("the checker rejects it") : Optional.empty();
        }
        throw new Refusal(
                file + " returned " + Notation.brief(said) + ". It must return why the answer is wrong, or nothing.");
    }

    @Override
    public void close() {
        program.close();
    }
}
