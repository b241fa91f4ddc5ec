package judge.engine.problem;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import judge.engine.model.text.Spelling;

/**
 * What a list needs of a problem.
 *
 * @param signature empty for a whole program
 */
public record Summary(String slug, Path folder, Problem.Listing listing, String signature, boolean isHandout) {
    public static Summary of(Problem problem) {
        String signature = problem.isProgram() ? "" : problem.signature().toString();
        return new Summary(problem.slug(), problem.folder(), problem.listing(), signature, problem.isHandout());
    }

    /** Every name that it goes by, folded. */
    public Set<String> names() {
        List<String> names = new ArrayList<>(listing.aliases());
        names.add(slug);
        names.add(listing.title());
        for (Problem.Origin origin : listing.origins()) {
            names.add(origin.toString());
            if (origin.site().equalsIgnoreCase("LeetCode")) {
                names.add(origin.id());
            }
        }
        Set<String> folded = new HashSet<>();
        for (String name : names) {
            folded.add(Spelling.folded(name));
        }
        folded.remove("");
        return folded;
    }

    public boolean isOfLibrary() {
        return listing.isOfLibrary();
    }

    /** Or its class's. Empty for a whole program. */
    public String methodName() {
        int open = signature.indexOf(signature.contains("{") ? " {" : "(");
        return open < 0 ? "" : signature.substring(signature.lastIndexOf(' ', open - 1) + 1, open);
    }

    /** Its number on LeetCode, or 0. */
    public int number() {
        return listing.origins().stream()
                .filter(origin ->
                        origin.site().equals("LeetCode") && origin.id().matches("\\d{1,9}"))
                .map(origin -> Integer.valueOf(origin.id()))
                .findFirst()
                .orElse(0);
    }

    /** Such as "LeetCode 292, LintCode 1300". */
    public String origins() {
        StringJoiner text = new StringJoiner(", ");
        for (Problem.Origin origin : listing.origins()) {
            text.add(origin.toString());
        }
        return text.toString();
    }
}
