package judge.marking.settings;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import judge.engine.files.Json;
import judge.engine.language.LanguageProvider;
import judge.engine.model.Coded;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import judge.marking.findings.Finding;
import judge.marking.findings.InspectionOptions;

/**
 * What a finding is worth.
 *
 * @param nearMissPercent the least that work earns which is one small change from right
 * @param forbidden the calls, classes and modules whose use scores 0
 */
public record CreditRules(Credit credit, OptionalInt nearMissPercent, Map<LanguageId, List<String>> forbidden) {
    public static final CreditRules PLAIN = new CreditRules(Credit.GROUPS, OptionalInt.empty(), Map.of());

    public enum Credit implements Coded {
        /** A group earns all its points or none. */
        GROUPS,
        /** A group earns by its cases, beyond those that the best constant answer passes. */
        CASES
    }

    static CreditRules read(Json root) {
        Map<LanguageId, List<String>> forbidden = new EnumMap<>(LanguageId.class);
        for (LanguageId language : root.has("forbid") ? LanguageId.values() : new LanguageId[0]) {
            for (Json name : root.get("forbid").withKeys(LanguageId.codes()).items(language.code())) {
                String plain = name.text().strip().replaceFirst("(\\(\\)|\\.\\*)$", "");
                if (!LanguageProvider.of(language).mayBeInLibrary(plain)) {
                    throw name.fault("'" + name.text() + "' names nothing in " + language.title()
                            + "'s library, so it would forbid nothing. Check its spelling");
                }
                forbidden.computeIfAbsent(language, unused -> new ArrayList<>()).add(plain);
            }
        }
        boolean byCases = root.has("credit")
                && root.get("credit").oneOf("groups", "cases").equals("cases");
        OptionalInt nearMiss = root.has("nearMissPercent")
                ? OptionalInt.of((int) root.get("nearMissPercent").integer(0, 100))
                : OptionalInt.empty();
        return new CreditRules(byCases ? Credit.CASES : Credit.GROUPS, nearMiss, forbidden);
    }

    public CreditRules withCredit(Credit other) {
        return new CreditRules(other, nearMissPercent, forbidden);
    }

    public InspectionOptions inspection(LanguageId language) {
        return new InspectionOptions(
                credit == Credit.CASES,
                credit == Credit.CASES || nearMissPercent.isPresent(),
                forbidden.getOrDefault(language, List.of()));
    }

    /** Out of 100. */
    public double percent(Finding finding) {
        if (!finding.diagnosis().offences().isEmpty()) {
            return 0;
        }
        return Math.max(ofGroups(finding), finding.diagnosis().fix() == null ? 0 : nearMissPercent.orElse(0));
    }

    /** A group's result, with the points that it earns. */
    public record Counted(
            String name, Verdict verdict, BigDecimal score, Points maxScore, int passed, int size, boolean stopped) {
        /** Where judging stopped at the first failure, the rest of the cases might pass too. */
        public String words() {
            return (stopped ? "stopped at case " + (passed + 1) : Integer.toString(passed)) + " of " + size;
        }
    }

    public List<Counted> counted(Finding finding) {
        return finding.groups().stream()
                .map(group -> new Counted(
                        group.name(),
                        group.verdict(),
                        Notation.rounded(points(group)),
                        group.maxScore(),
                        group.passed(),
                        group.size(),
                        credit == Credit.GROUPS
                                && group.passed() < group.size()
                                && group.score().isNone()))
                .toList();
    }

    /** Why a near miss earns more than its groups do. */
    public String nearMissWords(Finding finding) {
        return "The groups earn " + Notation.score(ofGroups(finding))
                + ", but work that is one change from right earns " + Notation.score(percent(finding)) + ".";
    }

    /** What the groups earn, before any other rule. */
    public double ofGroups(Finding finding) {
        return finding.score().value()
                + finding.groups().stream()
                        .mapToDouble(group -> points(group) - group.score().value())
                        .sum();
    }

    /** To two decimals, rounded down, so that the figures which a student is shown add up. */
    public double points(Finding.GroupScore group) {
        // Where a group passes whole and yet earns nothing, a sample has failed, which counts as one of its cases.
        int passed = Math.min(group.passed(), group.size() - 1);
        if (credit == Credit.GROUPS || passed <= group.byConstant()) {
            return group.score().value();
        }
        long hundredths =
                group.maxScore().hundredths() * (passed - group.byConstant()) / (group.size() - group.byConstant());
        return (double) hundredths / 100;
    }
}
