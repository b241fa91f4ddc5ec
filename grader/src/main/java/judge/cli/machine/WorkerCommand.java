package judge.cli.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import judge.cli.common.DatabaseOption;
import judge.cli.common.Exit;
import judge.cli.common.LanguageCodes;
import judge.cli.common.Subcommand;
import judge.judging.Judge;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.queue.Crew;
import judge.store.Store;
import judge.usecase.LanguageOffer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Judge for a server on another machine, through the PostgreSQL database that both use.",
        footer = {"%nExample:", "  judge worker --database postgresql://judge@db.example.org/judge"})
public final class WorkerCommand extends Subcommand {
    @Mixin
    DatabaseOption database;

    @Mixin
    JudgingOptions judging;

    @Option(
            names = "--languages",
            split = ",",
            paramLabel = "LANG",
            description = "Take only these, of the languages that this machine has.")
    List<String> wanted = new ArrayList<>();

    @Override
    public Integer call() {
        judging.check(1);
        if (database.address(services).isEmpty()) {
            throw new Refusal(
                    "Name the server's database with --database postgresql://USER@HOST/NAME. On one machine, 'judge serve' needs no worker.");
        }
        List<LanguageId> only = wanted.stream().map(LanguageCodes::parse).toList();
        Store store = database.open(io, services);
        Judge judge = services.warmJudge(judging.noSandbox);
        Set<LanguageId> languages = new TreeSet<>(
                LanguageOffer.of(judge, store, LanguageOffer.lacks(judge)).judgedHere());
        if (!only.isEmpty()) {
            languages.retainAll(only);
        }
        Crew crew = Crew.judging(
                store,
                judge,
                new Crew.Settings(JudgingOptions.machineName(services), languages, judging.slots),
                submission -> {});
        // In this order, an interrupted job is given no verdict.
        services.beforeSandbox(crew::abandonJobs);
        services.afterSandbox(crew::close);
        crew.start();
        io.out()
                .line("Judging " + String.join(", ", LanguageId.titles(languages::contains)) + " for "
                        + store.database() + ", " + judging.slots + " at a time. Ctrl-C stops it.");
        if (languages.size() < (only.isEmpty() ? LanguageId.values().length : only.size())) {
            io.notice("'judge doctor' says why the other languages are left out.");
        }
        services.awaitClose();
        return Exit.DONE;
    }
}
