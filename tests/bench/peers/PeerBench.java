import java.lang.management.ManagementFactory;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The JDK's side of the library's benchmark (JDK 17+, Linux). Prints one JSON object of medians.
 * Usage: java [JVM flags] PeerBench.java [workloads, default 12345] [reps, default 3]
 * Inputs come from splitmix64 with fixed seeds.
 */
public class PeerBench {
    static final int N = 1_000_000, PENDING = 10_000;
    static final long HOUR = 3_600_000_000_000L;
    static final TimeUnit NS = TimeUnit.NANOSECONDS;
    static final Runnable NOOP = () -> {};
    static final Map<String, List<Double>> samples = new LinkedHashMap<>();
    static boolean recording;
    static long seed;

    static long rnd(long bound) {
        long z = seed += 0x9e3779b97f4a7c15L;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return ((z ^ (z >>> 31)) >>> 1) % bound;
    }

    static long[] delays(int n, long base, long spread) {
        seed = 1;
        long[] d = new long[n];
        for (int i = 0; i < n; i++) d[i] = base + rnd(spread);
        return d;
    }

    static void rec(String key, double v) {
        if (recording) samples.computeIfAbsent(key, k -> new ArrayList<>()).add(v);
    }

    static ScheduledThreadPoolExecutor pool(int workers) throws Exception {
        var p = new ScheduledThreadPoolExecutor(workers);
        p.setRemoveOnCancelPolicy(true);
        p.prestartAllCoreThreads();
        fence(p);
        return p;
    }

    static void fence(ScheduledExecutorService p) throws Exception { p.schedule(NOOP, 0, NS).get(); }

    static void expectPending(ScheduledThreadPoolExecutor p, long want) {
        if (p.getQueue().size() != want) throw new AssertionError("pending " + p.getQueue().size() + " != " + want);
    }

    static void stop(ScheduledExecutorService p) throws Exception {
        p.shutdownNow();
        if (!p.awaitTermination(30, TimeUnit.SECONDS)) throw new AssertionError("pool did not stop");
    }

    /** CPU nanoseconds of all live threads of this process. */
    static long cpu() throws Exception {
        long sum = 0;
        try (var dir = Files.newDirectoryStream(Path.of("/proc/self/task"))) {
            for (Path t : dir) {
                try { sum += Long.parseLong(Files.readString(t.resolve("schedstat")).split(" ")[0]); }
                catch (java.io.IOException exited) { /* thread ended */ }
            }
        }
        return sum;
    }

    static void fill(ScheduledExecutorService p, Future<?>[] h, long[] d) {
        for (int i = 0; i < h.length; i++) h[i] = p.schedule(NOOP, d[i], NS);
    }

    static void cancelAll(Future<?>[] h) {
        for (int i = 0; i < h.length; i++) { h[i].cancel(false); h[i] = null; }
    }

    static void w1(int n) throws Exception {
        long[] d = delays(n, HOUR, HOUR);
        var h = new Future<?>[n];
        var p = pool(2);
        long t0 = System.nanoTime();
        fill(p, h, d);
        fence(p);
        rec("w1_schedule_ns", (System.nanoTime() - t0) / (double) n);
        expectPending(p, n);
        for (int i = n - 1; i > 0; i--) { int j = (int) rnd(i + 1); var x = h[i]; h[i] = h[j]; h[j] = x; }
        t0 = System.nanoTime();
        cancelAll(h);
        fence(p);
        rec("w1_cancel_ns", (System.nanoTime() - t0) / (double) n);
        expectPending(p, 0);
        stop(p);
    }

    static void pairs(ScheduledExecutorService p, long[] d) {
        for (long x : d) p.schedule(NOOP, x, NS).cancel(false);
    }

    static void ring(ScheduledExecutorService p, Future<?>[] h, int n) {
        for (int i = 0, k = 0; i < n; i++) {
            Future<?> f = p.schedule(NOOP, HOUR, NS);
            h[k].cancel(false);
            h[k] = f;
            if (++k == h.length) k = 0;
        }
    }

    /** fifo=false: random delay, cancel the task just scheduled. fifo=true: fixed delay, cancel the oldest. */
    static void w2(int n, boolean fifo) throws Exception {
        var p = pool(2);
        var h = new Future<?>[PENDING];
        fill(p, h, delays(PENDING, HOUR, fifo ? 1 : HOUR));
        long[] d = delays(n, HOUR, HOUR);
        fence(p);
        long t0 = System.nanoTime();
        if (fifo) ring(p, h, n); else pairs(p, d);
        fence(p);
        rec(fifo ? "w2_fifo_ns" : "w2_pair_ns", (System.nanoTime() - t0) / (double) n);
        expectPending(p, PENDING);
        stop(p);
    }

    static void submitAll(ScheduledExecutorService p, Runnable r, long[] d) {
        for (long x : d) p.schedule(r, x, NS);
    }

    static void w3(int n, int workers, long spread, String name) throws Exception {
        long[] d = delays(n, 0, spread);
        var p = pool(workers);
        var left = new AtomicInteger(n);
        var end = new CompletableFuture<Long>();
        Runnable r = () -> { if (left.decrementAndGet() == 0) end.complete(System.nanoTime()); };
        long t0 = System.nanoTime();
        submitAll(p, r, d);
        rec("w3_" + name + "_" + workers + "w_per_s", n * 1e9 / (end.get() - t0));
        stop(p);
    }

    static void w4(int n, long spread) throws Exception {
        long[] d = delays(n, 20_000_000, spread), late = new long[n];
        var p = pool(2);
        var done = new CountDownLatch(n);
        long c0 = cpu();
        for (int i = 0; i < n; i++) {
            int k = i;
            Runnable r = () -> { late[k] = System.nanoTime() - late[k]; done.countDown(); };
            late[i] = System.nanoTime() + d[i];
            p.schedule(r, d[i], NS);
        }
        done.await();
        rec("w4_cpu_ms", (cpu() - c0) / 1e6);
        Arrays.sort(late);
        if (late[0] < 0) throw new AssertionError("fired early");
        rec("w4_p50_us", late[n / 2] / 1e3);
        rec("w4_p99_us", late[n * 99 / 100] / 1e3);
        stop(p);
    }

    static long liveHeap() {
        System.gc();
        System.gc();
        long sum = 0;
        for (var m : ManagementFactory.getMemoryPoolMXBeans())
            if (m.getType() == java.lang.management.MemoryType.HEAP) sum += m.getCollectionUsage().getUsed();
        return sum;
    }

    /** Live heap only: excludes the caller's handle array and the headroom the collector needs. */
    static void w5() throws Exception {
        long[] d = delays(N, HOUR, HOUR);
        var h = new Future<?>[N];
        var p = pool(2);
        long before = liveHeap();
        fill(p, h, d);
        fence(p);
        rec("w5_bytes", (liveHeap() - before) / (double) N);
        java.lang.ref.Reference.reachabilityFence(d);
        java.lang.ref.Reference.reachabilityFence(h);
        stop(p);
    }

    interface Work { void run(int n) throws Exception; }

    /** Five warm-up passes of 100,000, then the measured passes, each after an untimed collection. */
    static void measure(int reps, Work w) throws Exception {
        recording = false;
        for (int i = 0; i < 5; i++) w.run(N / 10);
        recording = true;
        for (int i = 0; i < reps; i++) { System.gc(); w.run(N); }
    }

    public static void main(String[] a) {
        try { run(a); } catch (Throwable t) { t.printStackTrace(); System.exit(1); }
    }

    static void run(String[] a) throws Exception {
        String which = a.length > 0 ? a[0] : "12345";
        int reps = a.length > 1 ? Integer.parseInt(a[1]) : 3;
        if (which.contains("5")) { recording = true; w5(); }
        if (which.contains("1")) measure(reps, PeerBench::w1);
        if (which.contains("2")) { measure(reps, n -> w2(n, false)); measure(reps, n -> w2(n, true)); }
        if (which.contains("3")) for (int workers : new int[] {1, 2}) {
            measure(reps, n -> w3(n, workers, 1, "now"));
            measure(reps, n -> w3(n, workers, 2_000_000, "2ms"));
        }
        if (which.contains("3")) measure(reps, n -> w3(n, 256, 2_000_000, "2ms"));
        if (which.contains("4")) {
            recording = false;
            for (int i = 0; i < 3; i++) { w4(20_000, 100_000_000); }
            System.gc();
            Thread.sleep(200);
            recording = true;
            w4(2_000, 2_000_000_000L);
        }
        var out = new StringBuilder("{\"java\":\"" + System.getProperty("java.version") + "\"");
        samples.forEach((k, v) -> {
            Collections.sort(v);
            double median = (v.get((v.size() - 1) / 2) + v.get(v.size() / 2)) / 2;
            out.append(String.format(Locale.ROOT, ",\"%s\":%.1f", k, median));
        });
        System.out.println(out.append('}'));
    }
}
