//! The courier as a wasm module of its own. `js/worker.js` passes it the page's messages, and this
//! shell gives it sockets, a timer and the time.

#[cfg(target_arch = "wasm32")]
mod shell {
    use std::cell::RefCell;

    use battleship::relay::courier::{Courier, CourierInput, CourierOutput, Times};
    use wasm_bindgen::prelude::*;

    type Handler = Closure<dyn Fn(SocketEvent)>;

    // Declared here because web-sys would take longer to build than all the rest.
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = console, js_name = error)]
        pub fn log_error(message: &str);
        #[wasm_bindgen(js_namespace = Date, js_name = now)]
        fn wall_time() -> f64;
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        fn steady_time() -> f64;
        #[wasm_bindgen(js_name = postMessage)]
        fn post_message(text: &str);
        #[wasm_bindgen(js_name = setTimeout)]
        fn set_timeout(callback: &Closure<dyn Fn()>, delay: f64) -> i32;
        #[wasm_bindgen(js_name = clearTimeout)]
        fn clear_timeout(timer: i32);

        type WebSocket;
        #[wasm_bindgen(constructor, catch)]
        fn new(address: &str) -> Result<WebSocket, JsValue>;
        #[wasm_bindgen(method, catch)]
        fn send(this: &WebSocket, text: &str) -> Result<(), JsValue>;
        #[wasm_bindgen(method)]
        fn close(this: &WebSocket);
        #[wasm_bindgen(method, js_name = addEventListener)]
        fn listen(this: &WebSocket, event: &str, handler: &Handler);
        #[wasm_bindgen(method, js_name = removeEventListener)]
        fn stop_listening(this: &WebSocket, event: &str, handler: &Handler);

        type SocketEvent;
        #[wasm_bindgen(method, getter, js_name = type)]
        fn kind(this: &SocketEvent) -> String;
        #[wasm_bindgen(method, getter)]
        fn data(this: &SocketEvent) -> JsValue;
    }

    /// An error is always followed by `close`.
    const SOCKET_EVENTS: [&str; 3] = ["open", "message", "close"];

    /// Dropping it closes the socket, and nothing more is heard from that.
    struct Socket {
        relay: usize,
        socket: WebSocket,
        handler: Handler,
    }

    impl Socket {
        fn open(relay: usize, address: &str) -> Option<Self> {
            let socket = WebSocket::new(address).ok()?;
            let handler = Handler::new(move |event: SocketEvent| {
                hear(match event.kind().as_str() {
                    "open" => CourierInput::Opened(relay),
                    "close" => CourierInput::Closed(relay),
                    _ => {
                        CourierInput::Received(relay, event.data().as_string().unwrap_or_default())
                    }
                });
            });
            for event in SOCKET_EVENTS {
                socket.listen(event, &handler);
            }
            Some(Self {
                relay,
                socket,
                handler,
            })
        }
    }

    impl Drop for Socket {
        fn drop(&mut self) {
            for event in SOCKET_EVENTS {
                self.socket.stop_listening(event, &self.handler);
            }
            self.socket.close();
        }
    }

    struct Shell {
        courier: Courier,
        sockets: Vec<Socket>,
        tick: Closure<dyn Fn()>,
        timer: Option<i32>,
    }

    thread_local! {
        static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    }

    impl Shell {
        fn hear(&mut self, input: CourierInput) {
            let clock = Times {
                wall: wall_time() as u64,
                steady: steady_time() as u64,
            };
            let outputs = self.courier.hear(input, clock).into_iter();
            let failures: Vec<CourierInput> = outputs.filter_map(|it| self.carry_out(it)).collect();
            if let Some(timer) = self.timer {
                clear_timeout(timer);
            }
            self.timer = (self.courier.next_tick())
                .map(|due| set_timeout(&self.tick, due.saturating_sub(clock.steady) as f64));
            failures.into_iter().for_each(|failure| self.hear(failure));
        }

        /// Gives what the courier must hear if that fails at once.
        fn carry_out(&mut self, output: CourierOutput) -> Option<CourierInput> {
            match output {
                CourierOutput::Connect(relay, address) => match Socket::open(relay, &address) {
                    Some(socket) => self.sockets.push(socket),
                    None => return Some(CourierInput::Closed(relay)),
                },
                CourierOutput::Send(relay, text) => {
                    let open = self.sockets.iter().find(|it| it.relay == relay)?;
                    return open
                        .socket
                        .send(&text)
                        .err()
                        .map(|_| CourierInput::Closed(relay));
                }
                CourierOutput::Disconnect(relay) => self.sockets.retain(|it| it.relay != relay),
                CourierOutput::Tell(report) => post_message(&serde_json::to_string(&report).ok()?),
            }
            None
        }
    }

    fn hear(input: CourierInput) {
        SHELL.with_borrow_mut(|shell| shell.as_mut().map(|shell| shell.hear(input)));
    }

    /// With no source of randomness it throws, which the page takes for a failure to load.
    pub fn start() {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).unwrap_throw();
        SHELL.set(Some(Shell {
            courier: Courier::new(seed),
            sockets: Vec::new(),
            tick: Closure::new(|| hear(CourierInput::Tick)),
            timer: None,
        }));
    }

    /// Takes a request as JSON. Reports are posted as they arise, so it gives no reply.
    #[wasm_bindgen]
    pub fn answer(request: &str) {
        if let Ok(request) = serde_json::from_str(request) {
            hear(CourierInput::Request(request));
        }
    }
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        std::panic::set_hook(Box::new(|panic| shell::log_error(&panic.to_string())));
        shell::start();
    }
}
