import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.Yaml;

/** Plays one scenario on the JDK's executor and builds the report of docs/scenario-format.md. */
@SuppressWarnings("unchecked")
public final class Player {
    private static final List<String> VERBS = List.of("schedule", "schedule_each", "sleep", "cancel", "get", "remove",
            "purge", "poll", "clear", "prestart", "set", "shutdown", "shutdown_now", "await_termination", "repeat", "say", "expect",
            "insert", "extract");
    private static final long KEY_OFFSET = 1_000_000; // a key is a delay in seconds, and no delay is negative
    private static final List<String> POOL_STATES = List.of("running", "shutdown", "stop", "stop", "terminated");
    private static final List<String> TASK_STATES = List.of("pending", "pending", "done", "failed", "cancelled", "cancelled", "cancelled");
    /** The rules that this JDK lacks, and that heapbeat must be run without to match it. */
    private static final List<String> WITHOUT = Runtime.version().feature() < 24 ? List.of("delay_cap") : List.of();

    private final Sim sim = new Sim();
    private final Map<String, Object> file;
    private final Durations durations;
    private final ScheduledThreadPoolExecutor pool;
    private final List<Sim.Actor> workers = new ArrayList<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final Map<String, ScheduledFuture<?>> futures = new LinkedHashMap<>();
    private final Map<Object, String> labels = new HashMap<>();
    private final Map<Thread, Object> lastResult = new HashMap<>();
    private final List<Map<String, Object>> steps = new ArrayList<>();
    private final List<Map<String, Object>> runs = new ArrayList<>();
    private final Map<Object, Boolean> verdicts = new IdentityHashMap<>();
    private final Set<String> awaited = new HashSet<>();
    private long tail;
    private long scriptLastRan;
    private long awaitedLastBegan;

    public static void playAll(String[] paths) throws Exception {
        for (String path : paths) {
            Map<String, Object> file = new Yaml().load(Files.readString(Path.of(path)));
            System.out.println(new Player(file == null ? map() : file).play());
        }
    }

    private Player(Map<String, Object> file) {
        this.file = file;
        durations = new Durations(((Number) file.getOrDefault("seed", 1)).longValue());
        Map<String, Object> settings = (Map<String, Object>) file.getOrDefault("pool", Map.of());
        boolean heapOnly = count(file, "insert") + count(file, "extract") > 0;
        pool = new ScheduledThreadPoolExecutor((int) settings.getOrDefault("workers", 1), body -> {
            if (heapOnly) return null;
            workers.add(sim.new Actor("w" + (workers.size() + 1), body));
            return workers.get(workers.size() - 1);
        });
        settings.forEach(this::set);
    }

    private String play() {
        Map<String, Object> scripts = map("main", file.getOrDefault("script", List.of()));
        scripts.putAll((Map<String, Object>) file.getOrDefault("threads", Map.of()));
        List<Sim.Actor> clients = new ArrayList<>();
        scripts.forEach((name, script) -> clients.add(sim.new Actor(name, () -> playScript(name, (List<Object>) script))));
        clients.forEach(Sim.Actor::startStandingBy);

        tail = count(file, "fixed_rate") + count(file, "fixed_delay") == 0 ? -1
                : Math.min(Durations.longest(file, Durations.KEYS), Sim.CENTURY)
                        + 10 * Math.min(Durations.longest(file, Durations.PERIODS), Sim.CENTURY / 10);
        String reason = sim.run(() -> file.containsKey("until") ? Durations.nanos(file.get("until"))
                : tail < 0 ? Sim.NEVER : Math.max(sim.now, tailStart() + tail));
        if (reason.equals("idle"))
            reason = clients.stream().allMatch(c -> c.ended) && runs.stream().allMatch(r -> r.get("end") != null) ? "finished" : "stuck";

        Map<String, Object> end = map("reason", reason);
        end.putAll(state());
        if (file.containsKey("expect") && applies(file)) check((Map<String, Object>) file.get("expect"), end);
        long held = verdicts.values().stream().filter(verdict -> verdict).count();
        String report = Json.of(map("without", WITHOUT, "steps", steps, "runs", runs, "tasks", taskStates(), "expects",
                map("held", held, "failed", verdicts.size() - held, "unreached", expects(file) - verdicts.size()), "end", end));
        sim.unwind();
        return report;
    }

    /** A run with no `until` outlasts its scripts, and the runs of a periodic task that its file singles out. */
    private long tailStart() {
        awaited.removeIf(label -> futures.get(label).isDone());
        return awaited.isEmpty() ? scriptLastRan : Math.max(scriptLastRan, awaitedLastBegan);
    }

    /** A lesson's text for its broken run counts on a JDK that lacks the same rule, and its other text elsewhere. */
    private boolean applies(Map<?, ?> step) {
        boolean isBroken = file.get("broken") instanceof Map<?, ?> broken && !broken.containsKey("departures")
                && WITHOUT.equals(List.of(broken.get("without")));
        return step.containsKey("when") == isBroken;
    }

    private int expects(Object node) {
        if (node instanceof List<?> list) return list.stream().mapToInt(this::expects).sum();
        if (!(node instanceof Map<?, ?> map)) return 0;
        return map.entrySet().stream().mapToInt(e -> !"expect".equals(e.getKey()) ? expects(e.getValue()) : applies(map) ? 1 : 0).sum();
    }

    /** How often `word` stands under `node` as a key or as a bare verb. */
    private static int count(Object node, String word) {
        if (node instanceof List<?> list) return list.stream().mapToInt(item -> word.equals(item) ? 1 : count(item, word)).sum();
        if (!(node instanceof Map<?, ?> map)) return 0;
        return map.entrySet().stream()
                .mapToInt(e -> word.equals(e.getKey()) ? 1 : "expect".equals(e.getKey()) ? 0 : count(e.getValue(), word)).sum();
    }

    private void playScript(String name, List<Object> script) {
        for (int index = 0; index < script.size(); index++) {
            try {
                Map<String, Object> entry = map("thread", name, "index", index, "result", perform(script.get(index), true));
                entry.putAll(state());
                steps.add(entry);
            } catch (InterruptedException e) {
                throw new IllegalStateException("nothing interrupts a script", e);
            }
        }
    }

    private Object perform(Object written, boolean inScript) throws InterruptedException {
        Map<String, Object> step = written instanceof String bare ? map(bare, null) : (Map<String, Object>) written;
        String verb = step.keySet().stream().filter(VERBS::contains).findFirst().orElseThrow(() -> broken("no verb in " + step));
        Object value = step.get(verb);
        Object result = "ok";
        sim.progress();
        if (verb.equals("insert") && value instanceof List<?> keys) {
            for (Object key : keys) perform(map(verb, key), inScript);
            return result;
        }
        switch (verb) {
            case "say" -> {}
            case "expect" -> result = !applies(step) || check((Map<String, Object>) value, state());
            case "repeat" -> {
                for (int i = 0; i < (int) value; i++)
                    for (Object inner : (List<Object>) step.get("do")) result = perform(inner, inScript);
            }
            case "schedule_each" -> {
                for (Object delay : (List<Object>) value) {
                    Map<String, Object> one = map("schedule", delay, "delay", delay);
                    step.forEach((key, option) -> { if (!key.equals(verb)) one.put(key, option); });
                    result = perform(one, inScript);
                }
            }
            default -> {
                try {
                    result = call(verb, value, step);
                } catch (RejectedExecutionException | IllegalArgumentException | ExecutionException
                        | CancellationException | TimeoutException e) {
                    if (!inScript) throw new RuntimeException(e);
                    result = e instanceof RejectedExecutionException ? "rejected" : e instanceof ExecutionException ? "failed"
                            : e instanceof CancellationException ? "cancelled" : e instanceof TimeoutException ? "timeout" : "invalid";
                }
                lastResult.put(Thread.currentThread(), result);
                if (inScript) {
                    scriptLastRan = sim.now;
                    sim.standBy();
                }
            }
        }
        return result;
    }

    private Object call(String verb, Object value, Map<String, Object> step)
            throws InterruptedException, ExecutionException, TimeoutException {
        switch (verb) {
            case "schedule" -> schedule(value.toString(), step);
            case "sleep" -> sim.sleep(durations.draw(value), true);
            case "purge" -> pool.purge();
            case "clear" -> pool.getQueue().clear();
            case "set" -> ((Map<String, Object>) value).forEach(this::set);
            case "shutdown" -> pool.shutdown();
            case "insert" -> {
                long key = durations.drawKey(value);
                schedule(Long.toString(key), map("delay", key + KEY_OFFSET + "s"));
            }
            case "extract" -> {
                Runnable head = pool.getQueue().peek();
                pool.getQueue().remove(head); // the same siftDown as finishPoll
                return labels.get(head);
            }
            case "prestart" -> { return pool.prestartAllCoreThreads(); }
            case "shutdown_now" -> { return pool.shutdownNow().stream().map(labels::get).toList(); }
            case "await_termination" -> { return pool.awaitTermination(Durations.nanos(value), NANOSECONDS); }
            case "poll" -> {
                return labels.get(value == null ? pool.getQueue().poll() : pool.getQueue().poll(Durations.nanos(value), NANOSECONDS));
            }
            default -> { return callOnTask(verb, value.toString(), step); }
        }
        return "ok";
    }

    private Object callOnTask(String verb, String name, Map<String, Object> step)
            throws InterruptedException, ExecutionException, TimeoutException {
        ScheduledFuture<?> future = futures.get(name.contains("#") ? name.replaceFirst("#1$", "") : label(name, uses.getOrDefault(name, 0)));
        if (future == null) return "not_scheduled";
        if (verb.equals("cancel")) return future.cancel((boolean) step.getOrDefault("interrupt", false));
        if (verb.equals("remove")) return pool.remove((Runnable) future);
        if (step.containsKey("timeout")) future.get(Durations.nanos(step.get("timeout")), NANOSECONDS);
        else future.get();
        return "done";
    }

    private static String label(String name, int use) { return use == 1 ? name : name + "#" + use; }

    private void schedule(String name, Map<String, Object> task) {
        String label = label(name, uses.merge(name, 1, Integer::sum));
        AtomicInteger runNumber = new AtomicInteger();
        Runnable body = () -> runOnce(label, task, runNumber.incrementAndGet());
        long delay = durations.draw(task.getOrDefault("delay", "0"));
        long period = Durations.nanos(task.getOrDefault("fixed_rate", task.getOrDefault("fixed_delay", "0")));
        futures.put(label, null);
        ScheduledFuture<?> future = task.containsKey("fixed_rate") ? pool.scheduleAtFixedRate(body, delay, period, NANOSECONDS)
                : task.containsKey("fixed_delay") ? pool.scheduleWithFixedDelay(body, delay, period, NANOSECONDS)
                : pool.schedule(body, delay, NANOSECONDS);
        futures.put(label, future);
        labels.put(future, label);
    }

    private void runOnce(String label, Map<String, Object> task, int number) {
        sim.progress();
        Map<String, Object> run = map("task", label, "run", number, "worker", Thread.currentThread().getName(),
                "due", sim.now + futures.get(label).getDelay(NANOSECONDS), "start", sim.now, "end", null, "outcome", "unfinished");
        runs.add(run);
        lastResult.remove(Thread.currentThread());
        int lastNamedRun = Math.max(task.get("takes") instanceof List<?> list ? list.size() : 1, task.get("throws") instanceof Integer n ? n : 0);
        boolean isPeriodic = task.containsKey("fixed_rate") || task.containsKey("fixed_delay");
        if (isPeriodic && lastNamedRun > 1 && number == 1 && sim.now - scriptLastRan <= tail) awaited.add(label);
        if (awaited.contains(label)) awaitedLastBegan = sim.now;
        String outcome = "threw";
        try {
            for (Object step : (List<Object>) task.getOrDefault("does", List.of())) perform(step, false);
            Object takes = task.getOrDefault("takes", "0");
            if (takes instanceof List<?> list) takes = list.get(Math.min(number, list.size()) - 1);
            sim.sleep(durations.draw(takes), !(boolean) task.getOrDefault("ignores_interrupt", false));
            Object throwsOn = task.getOrDefault("throws", false);
            if (throwsOn.equals(true) || throwsOn.equals(number)) throw new RuntimeException("scripted");
            outcome = "returned";
        } catch (InterruptedException e) {
            outcome = "interrupted";
            throw new RuntimeException(e);
        } catch (IllegalStateException | ClassCastException | NullPointerException e) {
            throw broken(label + ": " + e);
        } finally {
            if (number == lastNamedRun) awaited.remove(label);
            run.put("end", sim.now);
            run.put("outcome", outcome);
        }
    }

    private void set(String key, Object value) {
        switch (key) {
            case "workers" -> pool.setCorePoolSize((int) value);
            case "max_workers" -> pool.setMaximumPoolSize((int) value);
            case "keep_alive" -> pool.setKeepAliveTime(Durations.nanos(value), NANOSECONDS);
            case "idle_timeout" -> pool.allowCoreThreadTimeOut((boolean) value);
            case "remove_on_cancel" -> pool.setRemoveOnCancelPolicy((boolean) value);
            case "run_delayed_after_shutdown" -> pool.setExecuteExistingDelayedTasksAfterShutdownPolicy((boolean) value);
            case "run_periodic_after_shutdown" -> pool.setContinueExistingPeriodicTasksAfterShutdownPolicy((boolean) value);
            case "on_reject" -> pool.setRejectedExecutionHandler(switch (value.toString()) {
                case "abort" -> new ThreadPoolExecutor.AbortPolicy();
                case "discard" -> new ThreadPoolExecutor.DiscardPolicy();
                case "discard_oldest" -> new ThreadPoolExecutor.DiscardOldestPolicy();
                case "caller_runs" -> new ThreadPoolExecutor.CallerRunsPolicy();
                default -> throw broken("no such policy: " + value);
            });
            default -> throw broken("no such setting: " + key);
        }
    }

    private boolean check(Map<String, Object> expected, Map<String, Object> state) {
        Map<String, List<Object>> starts = new HashMap<>();
        for (Map<String, Object> run : runs) starts.computeIfAbsent((String) run.get("task"), task -> new ArrayList<>()).add(run.get("start"));
        Map<String, Object> actual = map("ran", runs.stream().map(run -> run.get("task")).toList(), "starts", starts,
                "tasks", taskStates(), "result", lastResult.get(Thread.currentThread()));
        actual.putAll(state);
        boolean holds = expected.entrySet().stream()
                .allMatch(e -> matches(e.getValue(), actual.get(e.getKey()), List.of("at", "timers", "starts").contains(e.getKey())));
        verdicts.merge(expected, holds, Boolean::logicalAnd);
        return holds;
    }

    private static boolean matches(Object want, Object got, boolean isTime) {
        if (want == null || got == null) return want == got;
        if (want instanceof Map<?, ?> named && got instanceof Map<?, ?> all)
            return named.isEmpty() ? all.isEmpty()
                    : named.entrySet().stream().allMatch(e -> matches(e.getValue(), all.get(e.getKey().toString()), isTime));
        if (want instanceof List<?> wanted && got instanceof List<?> items)
            return wanted.size() == items.size()
                    && IntStream.range(0, items.size()).allMatch(i -> matches(wanted.get(i), items.get(i), isTime));
        return isTime ? got.equals(Durations.nanos(want)) : want.toString().equals(got.toString());
    }

    private Map<String, Object> state() {
        Object leader = field(pool.getQueue(), pool.getQueue().getClass(), "leader");
        Map<String, Object> roles = map();
        for (Sim.Actor worker : workers)
            if (!worker.ended)
                roles.put(worker.getName(), worker == leader ? "leader" : available().waiting.contains(worker) ? "follower" : "running");
        int control = ((AtomicInteger) field(pool, ThreadPoolExecutor.class, "ctl")).get();
        Sim.WaitQueue available = available();
        Map<String, Object> timers = map();
        for (Sim.Actor waiter : available.waiting) if (waiter.timer() != null) timers.put(waiter.getName(), waiter.timer());
        return map("at", sim.now, "pool", POOL_STATES.get((control >> 29) + 1),
                "heap", Arrays.stream(pool.getQueue().toArray()).map(labels::get).toList(),
                "capacity", ((Object[]) field(pool.getQueue(), pool.getQueue().getClass(), "queue")).length,
                "waiting", available.waiting.stream().map(Thread::getName).toList(), "timers", timers, "workers", roles,
                "counts", map("compares", sim.compares, "signals", available.signals, "waits", available.waits,
                        "timed_waits", available.timedWaits));
    }

    private Map<String, Object> taskStates() {
        Map<String, Object> states = map();
        futures.forEach((label, future) ->
                states.put(label, future == null ? "rejected" : TASK_STATES.get((int) field(future, FutureTask.class, "state"))));
        return states;
    }

    private Sim.WaitQueue available() { return (Sim.WaitQueue) field(pool.getQueue(), pool.getQueue().getClass(), "available"); }

    private static Object field(Object object, Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field.get(object);
        } catch (ReflectiveOperationException e) {
            throw broken(e.toString());
        }
    }

    private static Map<String, Object> map(Object... pairs) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) map.put((String) pairs[i], pairs[i + 1]);
        return map;
    }

    /** Ends the process: an exception would be swallowed by the task's future. */
    private static Error broken(String cause) {
        System.err.println("jdk-reference: " + cause);
        System.exit(2);
        return new AssertionError(cause);
    }
}
