package judge.language;

import java.util.ArrayList;
import java.util.List;
import judge.model.Limits;
import judge.model.Value;
import judge.model.Verdict;
import judge.sandbox.Budget;
import org.jspecify.annotations.Nullable;

/** A compiled source. It keeps one worker while that stays clean, and starts another when it does not. */
public final class Program implements AutoCloseable {
    private static final long LEAST_IDLE_NANOS = 1_000_000_000;

    private final Language.Assignment assignment;
    private final Runner runner;
    private final List<Entry> entries;
    private @Nullable WorkerProcess worker;
    private @Nullable Entry loaded;
    private List<String> candidates = List.of();

    /** Takes over a worker that was started while the source compiled, if there is one. */
    public Program(
            Language.Assignment assignment, Runner runner, List<Entry> entries, @Nullable WorkerProcess started) {
        this.assignment = assignment;
        this.runner = runner;
        this.entries = entries;
        this.worker = started;
    }

    public Language.Assignment assignment() {
        return assignment;
    }

    public List<Entry> entries() {
        return entries;
    }

    /** The classes that have the method, the judged one first. Known after a run. */
    public List<String> candidates() {
        return candidates;
    }

    /** Runs one input. A worker that is killed from outside says nothing about the submission, so that is tried again. */
    public Outcome run(Entry entry, List<Value> arguments, Limits limits) {
        Outcome outcome = ask("call", entry, new Value.Seq(arguments), limits);
        return outcome.verdict() == Verdict.JE ? ask("call", entry, new Value.Seq(arguments), limits) : outcome;
    }

    /** Runs a method on many inputs as if they were one case, sharing its state and its limits. The answer is the list of theirs. */
    public Outcome sweep(Entry entry, List<List<Value>> inputs, Limits limits) {
        return ask("sweep", entry, Value.of(inputs), limits);
    }

    @SuppressWarnings(
            "ReferenceEquality") // Entries are this program's own, and comparing their classes' bytes for each case
    // would be waste.
    private Outcome ask(String command, Entry entry, Value subject, Limits limits) {
        // Running on to one and a half times the limit tells a near miss, which is worth repeating, from a clear one.
        Budget budget = new Budget(
                limits.cpuNanos() * 3 / 2,
                Math.max(LEAST_IDLE_NANOS, limits.cpuNanos()),
                Limits.OUTPUT_BYTES,
                limits.memoryBytes() + runner.overheadBytes());
        Endings endings = new Endings(assignment, runner, limits);
        if (loaded != entry) {
            if (loaded != null) {
                retire();
            }
            Reply reply = exchange("load", entry.description(), budget);
            if (!reply.isOk()) {
                retire();
                return endings.of(reply);
            }
            loaded = entry;
            List<String> reported = new ArrayList<>(entry.candidates());
            for (Value name : reply.payload() instanceof Value.Seq names ? names.items() : List.<Value>of()) {
                reported.add(String.valueOf(name.plain()));
            }
            candidates = reported;
        }
        return endings.of(exchange(command, subject, budget));
    }

    private Reply exchange(String command, Value subject, Budget budget) {
        if (worker == null) {
            worker = runner.startWorker();
        }
        Reply reply = worker.exchange(command, subject, budget);
        if (!reply.reusable()) {
            retire();
        }
        return reply;
    }

    /** Ends the worker; the next run starts a new one. */
    public void retire() {
        if (worker != null) {
            worker.close();
        }
        worker = null;
        loaded = null;
    }

    @Override
    public void close() {
        retire();
        runner.close();
    }
}
