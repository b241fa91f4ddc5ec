import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import judge.engine.files.TextFiles;
import judge.engine.problem.Problem;
import judge.library.build.LibraryBuild;

/** How long builds take, how much they store, and how many problems stay fully checked. */
record Builds(Sample sample) {
    void measure(int threads) throws InterruptedException {
        List<Double> seconds = Collections.synchronizedList(new ArrayList<>());
        List<Double> megabytes = Collections.synchronizedList(new ArrayList<>());
        sample.withEach(threads, problem -> {
            long start = System.nanoTime();
            boolean isDue = !problem.isBuilt();
            Problem built = LibraryBuild.run(sample.judge(), problem);
            double took = (System.nanoTime() - start) / 1e9;
            if (isDue) {
                seconds.add(took);
            }
            if (took > 20) {
                sample.report(built, "slow", Math.round(took) + " s");
            }
            megabytes.add(TextFiles.list(built.folder().resolve("cases")).stream()
                            .mapToLong(file -> file.toFile().length())
                            .sum()
                    / 1e6);
            if (built.listing().isPartial() && !problem.listing().isPartial()) {
                sample.report(built, "lowered", built.listing().unchecked().get(0));
            }
            sample.count(built.listing().checked().code());
        });
        System.out.println("seconds: " + spread(seconds) + "\nmegabytes: " + spread(megabytes));
    }

    private static String spread(List<Double> numbers) {
        List<Double> sorted = numbers.stream().sorted().toList();
        return sorted.isEmpty()
                ? "none"
                : "median %.2f, 95th percentile %.2f, most %.2f, of %d"
                        .formatted(
                                sorted.get(sorted.size() / 2),
                                sorted.get(sorted.size() * 95 / 100),
                                sorted.get(sorted.size() - 1),
                                sorted.size());
    }
}
