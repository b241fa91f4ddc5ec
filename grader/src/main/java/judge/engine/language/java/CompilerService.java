package judge.engine.language.java;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.Reply;
import judge.engine.language.WorkerProcess;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Budget;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Sandbox;
import judge.engine.worker.Wire;
import org.jspecify.annotations.Nullable;

/** Both ends of the compiler process that a long-running command keeps warm. Unlike a thread, it can be killed when it hangs. */
public final class CompilerService {
    /** Looser than the limit on the compiler's own thread, since the process's time includes its JIT. */
    private static final int CPU_SECONDS = 15;

    private static final int WARM_AFTER = 20;

    private final Sandbox sandbox;
    private final List<String> command;
    private @Nullable WorkerProcess process;
    private final AtomicInteger compilations = new AtomicInteger();

    /** The command starts a JVM that calls {@link #serve}. */
    CompilerService(Sandbox sandbox, List<String> command) {
        this.sandbox = sandbox;
        this.command = command;
    }

    synchronized List<Entry> compile(Language.CompileRequest request) throws CompileError {
        Problem problem = request.problem();
        Value message = Value.list(
                request.source().fileName(),
                request.source().text(),
                problem.signature().toString(),
                problem.methodNames(),
                problem.textForm().name(),
                request.wantedClass());
        Reply reply = exchange(message);
        if (!reply.reusable()
                && reply.measurement().stop() == Measurement.Stop.NONE
                && !reply.status().equals("refused")) {
            reply = exchange(message);
        }
        if (reply.isOk()) {
            return reply.payload().items().stream()
                    .map(entry -> new Entry(entry.at(0).asBoolean(), entry.at(1), texts(entry.at(2))))
                    .toList();
        }
        if (reply.status().equals("refused")) {
            throw new CompileError(
                    reply.payload().at(0).asLong(),
                    reply.payload().at(1).asText(),
                    reply.payload().at(2).asText());
        }
        if (reply.measurement().stop() == Measurement.Stop.NONE) {
            throw new JudgeFault("The Java compiler failed: "
                    + reply.measurement().printed().lines().findFirst().orElse("it was killed"));
        }
        throw CompileError.exhausted("time");
    }

    boolean isWarm() {
        return compilations.get() >= WARM_AFTER;
    }

    private Reply exchange(Value message) {
        if (process == null) {
            process = new WorkerProcess(sandbox.startTrusted(command));
        }
        compilations.incrementAndGet();
        Reply reply = process.exchange("compile", message, Budget.generous(CPU_SECONDS));
        if (!reply.reusable()) {
            end();
        }
        return reply;
    }

    synchronized void end() {
        if (process != null) {
            process.close();
        }
        process = null;
        compilations.set(0);
    }

    private static List<String> texts(Value list) {
        return list.items().stream().map(Value::asText).toList();
    }

    /** Answers requests until its input ends. */
    public static void serve(InputStream in, OutputStream out) throws IOException {
        Javac javac = new Javac(List.of());
        out.write(Wire.encode(List.of("ready")));
        while (true) {
            Value message = Value.of(Wire.read(in, Integer.MAX_VALUE)).at(1);
            Source source = new Source(
                    message.at(0).asText(), LanguageId.JAVA, message.at(1).asText());
            Signature signature = Signature.parse(message.at(2).asText());
            Problem problem = Problem.bare(
                    signature,
                    texts(message.at(3)),
                    Problem.TextForm.valueOf(message.at(4).asText()));
            Language.CompileRequest request = new Language.CompileRequest(
                    source, problem, new Limits(0, 0), message.at(5).asText());
            Value reply;
            try {
                List<Entry> entries = CompilerThread.run(
                        () -> new Compilation(javac, Compilation.Purpose.JUDGING).submission(request));
                List<Value> described = entries.stream()
                        .map(entry -> Value.list(entry.wholeProgram(), entry.description(), entry.candidates()))
                        .toList();
                reply = Value.list("ok", described, List.of(), 0, 1, true);
            } catch (CompileError e) {
                reply = Value.list(
                        "refused", Value.list(e.line(), e.reason(), e.details()), List.of(), 0, 1, !e.isExhaustion());
            }
            out.write(Wire.encode(reply.plain()));
        }
    }
}
