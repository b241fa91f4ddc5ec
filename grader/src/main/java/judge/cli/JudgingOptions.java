package judge.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.problem.TextFiles;
import judge.queue.Crew;
import judge.queue.JobRunner;
import judge.store.Secrets;
import judge.store.Store;
import picocli.CommandLine.Option;

/** How this machine judges for a server or as a worker. */
final class JudgingOptions {
    @Option(
            names = "--slots",
            paramLabel = "N",
            description = "How many submissions to judge at once. The default is two more than the cores.")
    int slots = Runtime.getRuntime().availableProcessors() + 2;

    @Option(names = "--no-sandbox", description = GradeCommand.NO_SANDBOX_HELP)
    boolean noSandbox;

    /** Why each language cannot be run here; empty for those that can. */
    static Map<LanguageId, String> lacks(App app) {
        Map<LanguageId, String> lacks = new EnumMap<>(LanguageId.class);
        for (LanguageId language : LanguageId.values()) {
            try {
                app.judge().language(language).toolchain();
                lacks.put(language, "");
            } catch (Refusal missing) {
                lacks.put(language, String.valueOf(missing.getMessage()));
            }
        }
        return lacks;
    }

    /** On a shared database anyone's job may come, so a language that is unsafe for others is not taken at all. */
    Set<LanguageId> languages(App app, Store store, Map<LanguageId, String> lacks) {
        boolean javaOnly = store.database().isShared()
                && !GradeCommand.unsafeReason(app, noSandbox).isEmpty();
        Set<LanguageId> languages = EnumSet.noneOf(LanguageId.class);
        lacks.forEach((language, lack) -> {
            if (lack.isEmpty() && (language == LanguageId.JAVA || !javaOnly)) {
                languages.add(language);
            }
        });
        return languages;
    }

    void check(int least) {
        if (slots < least || slots > 256) {
            throw new Refusal("--slots must be from " + least + " to 256.");
        }
    }

    /** Stops with the app, in an order that keeps an interrupted job from being given a verdict. */
    Crew crew(App app, Store store, Set<LanguageId> languages, LongConsumer onVerdict) {
        if (languages.isEmpty()) {
            throw new Refusal("This machine can judge none of the languages. 'judge doctor' says what is missing.");
        }
        app.keepCompilerWarm();
        Crew crew = new Crew(
                store,
                new JobRunner(store, app.judge(), GradeCommand.unsafeReason(app, noSandbox)),
                new Crew.Settings(
                        machineName(app) + "-" + ProcessHandle.current().pid() + "-" + Secrets.readable(1),
                        languages,
                        slots),
                app.clock,
                onVerdict);
        app.beforeSandbox(crew::abandonJobs);
        app.afterSandbox(crew::close);
        return crew;
    }

    /** Read and not looked up, since a lookup can hang where there is no network. */
    static String machineName(App app) {
        Path kernel = Path.of("/proc/sys/kernel/hostname");
        return (Files.isReadable(kernel)
                        ? TextFiles.read(kernel)
                        : app.environment.getOrDefault(
                                "HOSTNAME", app.environment.getOrDefault("COMPUTERNAME", "localhost")))
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    static String titles(Set<LanguageId> languages) {
        return languages.stream().map(LanguageId::title).collect(joining(", "));
    }
}
