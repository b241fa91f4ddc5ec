package judge.cli;

import java.util.Iterator;

/** The problems' names, for shell completion. */
final class Slugs implements Iterable<String> {
    private final App app;

    Slugs(App app) {
        this.app = app;
    }

    /** They go into a script, so a folder with an odd name is left out. */
    @Override
    public Iterator<String> iterator() {
        return app.catalog().slugs().stream()
                .filter(slug -> slug.matches("[\\w.-]+"))
                .iterator();
    }
}
