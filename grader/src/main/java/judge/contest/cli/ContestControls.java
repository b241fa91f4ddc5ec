package judge.contest.cli;

import java.io.Console;
import java.util.List;
import judge.contest.RunContest;
import judge.contest.UnsettledVerdicts;
import judge.contest.rules.Contest;
import judge.contest.store.Teams;
import judge.engine.model.Refusal;
import judge.platform.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The host's short commands. */
final class ContestControls {
    private ContestControls() {}

    @Command(
            name = "start",
            description = "Start the contest's clock.",
            footer = {"%nExample:", "  judge contest start --in 2m"})
    static final class Start extends HostAction {
        @Option(names = "--in", paramLabel = "TIME", description = "Count down for this long first.")
        String delay = "0";

        @Override
        Contest usual(List<Contest> contests) {
            return super.usual(contests.stream().limit(1).toList());
        }

        @Override
        void run(Store store, Contest contest) {
            report(new RunContest(store, contest.id()).start(delay));
            if (services.home().server().isEmpty()) {
                io.notice("The clock runs, but nobody can submit until 'judge serve' does.");
            }
        }
    }

    @Command(
            name = "extend",
            description = "Give everyone more time.",
            footer = {"%nExample:", "  judge contest extend 15m"})
    static final class Extend extends HostAction {
        @Parameters(paramLabel = "TIME", description = "How much longer.")
        String extra = "";

        @Override
        void run(Store store, Contest contest) {
            report(new RunContest(store, contest.id()).extend(extra));
        }
    }

    @Command(
            name = "freeze",
            description = "Freeze the scoreboard now.",
            footer = {"%nExample:", "  judge contest freeze"})
    static final class Freeze extends HostAction {

        @Override
        void run(Store store, Contest contest) {
            report(new RunContest(store, contest.id()).freeze());
        }
    }

    @Command(
            name = "end",
            description = "End the contest now.",
            footer = {"%nExample:", "  judge contest end"})
    static final class End extends HostAction {

        @Override
        void run(Store store, Contest contest) {
            report(new RunContest(store, contest.id()).end());
        }
    }

    @Command(
            name = "announce",
            description = "Tell every team something.",
            footer = {"%nExample:", "  judge contest announce 'Ten minutes left.'"})
    static final class Announce extends HostAction {
        @Parameters(paramLabel = "TEXT", description = "The announcement.")
        String text = "";

        @Override
        void run(Store store, Contest contest) {
            new RunContest(store, contest.id()).announce(text);
            io.out().line("Announced in " + contest.name() + ".");
        }
    }

    @Command(
            name = "hide",
            description = "Take a team off the scoreboard. It can still submit.",
            footer = {"%nExample:", "  judge contest hide 'Test team'"})
    static final class Hide extends HostAction {
        @Parameters(paramLabel = "TEAM", description = "Its name or its login.")
        String name = "";

        @Option(names = "--undo", description = "Put it back.")
        boolean undo;

        @Override
        void run(Store store, Contest contest) {
            Teams.Member team = new Teams(store).find(contest.id(), name);
            new RunContest(store, contest.id()).hide(team, !undo);
            io.out().line(team.name() + (undo ? " is on the scoreboard." : " is hidden."));
        }
    }

    @Command(
            name = "password",
            description = "Give a team a new password, and sign it out.",
            footer = {"%nExample:", "  judge contest password team1-7"})
    static final class Password extends HostAction {
        @Parameters(paramLabel = "TEAM", description = "Its name or its login.")
        String name = "";

        @Override
        void run(Store store, Contest contest) {
            io.out()
                    .line(new RunContest(store, contest.id())
                            .newPassword(new Teams(store).find(contest.id(), name))
                            .notice());
        }
    }

    @Command(
            name = "reveal",
            description = "Reveal the next frozen cell. The host's page does the same for a projector.",
            footer = {"%nExample:", "  judge contest reveal --all"})
    static final class Reveal extends HostAction {
        @Option(names = "--all", description = "Reveal everything, which finishes the contest.")
        boolean all;

        @Override
        void run(Store store, Contest contest) {
            UnsettledVerdicts unsettled = UnsettledVerdicts.of(store, contest);
            if (unsettled.any() && contest.phase(services.clock().millis()) == Contest.Phase.ENDED) {
                io.notice("Warning: " + unsettled.warning());
                if (contest.reveal() == Contest.Reveal.NOT_BEGUN && !isConfirmed()) {
                    throw new Refusal("Nothing was revealed.");
                }
            }
            report(new RunContest(store, contest.id()).reveal(all));
        }

        /** A script is not asked. */
        @SuppressWarnings("SystemConsoleNull") // On JDK 17 it is null without a terminal.
        private boolean isConfirmed() {
            Console console = System.console();
            return console == null
                    || !io.out().isTerminal()
                    || String.valueOf(console.readLine("Go on anyway? [y/N] "))
                            .strip()
                            .matches("(?i)y(es)?");
        }
    }
}
