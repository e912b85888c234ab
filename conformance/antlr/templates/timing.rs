/// Prints the CPU seconds for `load`, for the first pass of `parse` over the inputs, and the sum of
/// each input's best time. The program's arguments are the seconds to run for after the first pass,
/// and a file that lists the inputs.
fn time<G>(load: impl FnOnce() -> G, parse: impl Fn(&G, &str)) {
    use cpu_time::ThreadTime;

    let arguments: Vec<String> = std::env::args().collect();
    let read = |path: &str| std::fs::read_to_string(path).unwrap();
    let inputs: Vec<String> = read(&arguments[2]).lines().map(read).collect();

    let began = ThreadTime::now();
    let grammar = load();
    let load = began.elapsed().as_secs_f64();
    let mut best = vec![f64::MAX; inputs.len()];
    let mut pass = || -> f64 {
        let each = inputs.iter().zip(&mut best).map(|(input, best)| {
            let began = ThreadTime::now();
            parse(&grammar, input);
            let took = began.elapsed().as_secs_f64();
            *best = best.min(took);
            took
        });
        each.sum()
    };
    let first = pass();
    let (start, seconds) = (ThreadTime::now(), arguments[1].parse().unwrap());
    while start.elapsed().as_secs() < seconds {
        pass();
    }
    let best: f64 = best.iter().sum();
    println!("{load} {first} {best}");
}
