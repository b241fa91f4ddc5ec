package judge.platform.queue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import judge.engine.model.LanguageId;

/** The languages that this machine cannot judge just now, as when its temporary folder is full. Their jobs wait. */
final class LanguageOutages {
    private final QueueWorker.Work work;
    private final Map<LanguageId, String> reasons = new ConcurrentHashMap<>();

    LanguageOutages(QueueWorker.Work work) {
        this.work = work;
    }

    boolean has(LanguageId language) {
        return reasons.containsKey(language);
    }

    /** Tries the language out, and returns whether the machine is at fault. */
    boolean check(LanguageId language) {
        Optional<String> reason = work.outage(language);
        if (reason.isPresent() && reasons.put(language, reason.get()) == null) {
            QueueWorker.LOG.warning(language.title() + " cannot be judged, and its submissions wait. " + reason.get());
        } else if (reason.isEmpty() && reasons.remove(language) != null) {
            QueueWorker.LOG.warning(language.title() + " is being judged again.");
        }
        return reason.isPresent();
    }

    void checkAgain() {
        List.copyOf(reasons.keySet()).forEach(this::check);
    }

    Map<LanguageId, String> reasons() {
        return new TreeMap<>(reasons);
    }
}
