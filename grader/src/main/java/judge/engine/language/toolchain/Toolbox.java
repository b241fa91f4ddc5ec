package judge.engine.language.toolchain;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.language.CompileError;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Budget;
import judge.engine.sandbox.Launch;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Sandbox;

/**
 * Runs a toolchain's programs inside the sandbox, since a source can make its compiler read files.
 *
 * @param title such as "C++ compiler"
 * @param readable what the toolchain needs beside the system's libraries
 */
public record Toolbox(Sandbox sandbox, String title, List<Path> readable, Map<String, String> environment) {
    /** For a submission. */
    public static final int CPU_SECONDS = 10;

    private static final long MEMORY_BYTES = 2L << 30;

    /** On a line that does not quote the user's own words. */
    private static final Pattern MACHINE_FAULT = Pattern.compile("(?m)^(?!\\S*solution\\.\\w+:| +\\d* *\\||  +[^ =]).*"
            + "((?i)No space left|Disk quota|Read-only file system|Input/output error|Too many open files"
            + "|Resource temporarily unavailable|cannot execute|terminated with signal)");

    /** How GCC, its linker, Clang and rustc say that a hang-up, Ctrl-C or a kill ended one of their stages. */
    private static final Pattern STAGE_KILLED = Pattern.compile("(?m)^[^\\s:]+: [a-z ]*error: ("
            + "(Hangup|Interrupt|Killed|Terminated)(: \\d+)? signal terminated program"
            + "|ld terminated with signal (1|2|9|15) "
            + "|unable to execute command: (Hangup|Interrupt|Killed|Terminated))"
            + "|^error: linking with .* failed: signal: (1|2|9|15) ");

    /** Never returns a failure that a kill caused, which would be blamed on the code. Only {@code scratch} can be written to. */
    public Sandbox.Finished run(List<String> command, List<Path> more, Path scratch, int cpuSeconds) {
        List<Path> visible = new ArrayList<>(readable);
        visible.addAll(more);
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("TMPDIR", scratch.toString());
        variables.put("LC_ALL", "C");
        Launch launch = new Launch(command, visible, scratch, variables, MEMORY_BYTES, 64 << 20);
        long nanos = cpuSeconds * 1_000_000_000L;
        Budget budget = new Budget(nanos, nanos, 1 << 20, MEMORY_BYTES);
        Sandbox.Finished finished = sandbox.run(launch, budget, new byte[0]);
        if (stageWasKilled(finished)) {
            finished = sandbox.run(launch, budget, new byte[0]);
        }
        if (stageWasKilled(finished) || finished.wasKilledFromOutside()) {
            throw machineFault(finished);
        }
        return finished;
    }

    /** For a step of a {@link BuildCache}'s recipe, which has nothing of a submission's in it. */
    public Sandbox.Finished prepare(List<String> command, BuildCache cache, Path scratch) {
        Sandbox.Finished finished = run(command, List.of(cache.folder()), scratch, BuildCache.BUILD_SECONDS);
        if (!finished.succeeded()) {
            throw new JudgeFault("The " + title + " cannot build the judge's worker: "
                    + said(finished).lines().limit(8).collect(joining("\n")));
        }
        return finished;
    }

    /** On either stream. */
    public static String said(Sandbox.Finished finished) {
        return finished.output() + finished.measurement().printed();
    }

    static boolean stageWasKilled(Sandbox.Finished finished) {
        return finished.exitCode() != 0
                && finished.measurement().stop() == Measurement.Stop.NONE
                && STAGE_KILLED.matcher(said(finished)).find();
    }

    private JudgeFault machineFault(Sandbox.Finished finished) {
        return new JudgeFault("The " + title + " failed through a fault of this machine: "
                + said(finished).strip());
    }

    /** For a failed compile. Throws unless it was for a mistake in the source, which the compiler's words then tell. */
    public void requireAMistake(Sandbox.Finished failed) throws CompileError {
        Measurement.Stop stop = failed.measurement().stop();
        String said = said(failed);
        if (stop == Measurement.Stop.CPU || stop == Measurement.Stop.IDLE) {
            throw CompileError.exhausted("time (" + CPU_SECONDS + " s)");
        }
        if (stop == Measurement.Stop.MEMORY
                || Stream.of("out of memory", "memory exhausted", "File size limit", "memory allocation of")
                        .anyMatch(said::contains)) {
            throw CompileError.exhausted("memory");
        }
        if (stop == Measurement.Stop.NONE
                && (failed.exitCode() > 128 || MACHINE_FAULT.matcher(said).find())) {
            throw machineFault(failed);
        }
        if (Pattern.compile(
                        "relocation (overflow|truncated|\\S+ out of range)|(ADRP|reference) out of range|too much data|symbol too large")
                .matcher(said)
                .find()) {
            throw CompileError.tooLarge("The static arrays take more than 2 GB, far over the memory limit.");
        }
    }

    /** What the first program of this name on the PATH prints, of those that answer. */
    public static Optional<String> ask(Sandbox sandbox, String program, String... arguments) {
        for (Path found : sandbox.findAll(program)) {
            List<String> command = new ArrayList<>(List.of(found.toString()));
            Collections.addAll(command, arguments);
            Sandbox.Finished asked = sandbox.askToolchain(command);
            if (asked.succeeded()) {
                return Optional.of(asked.output());
            }
        }
        return Optional.empty();
    }

    /** Refuses a language whose worker cannot run on Windows. */
    public static void requireUnix(Sandbox sandbox, LanguageId language) {
        if (!sandbox.canFork()) {
            throw new Refusal(
                    "Judging " + language.title() + " needs Linux or macOS. On Windows, run the judge inside WSL.");
        }
    }
}
