//! Runs the server on a free port, with a folder of its own for data.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    process::{Child, Command, ExitStatus, Stdio},
    rc::Rc,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use anyhow::{Result, bail};
use battleship_server::client::Client;
use tempfile::TempDir;

/// How long a test waits for a state before it fails.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_battleship-server"))
}

/// Beside the build, since the system's temporary folder may be in memory.
pub fn scratch_folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

pub struct Server {
    pub address: String,
    /// How many events it said it had when it started.
    pub kept: usize,
    child: Child,
    complaints: Receiver<String>,
    flags: Vec<String>,
    data: Rc<TempDir>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::launch(program(), scratch_folder().into(), flags).unwrap()
    }

    /// If it does not start, the error has its exit status and its words.
    pub fn launch(mut command: Command, data: Rc<TempDir>, flags: &[&str]) -> Result<Self> {
        command.args(["--listen", "127.0.0.1:0", "--data"]);
        command.arg(data.path()).args(flags);
        let mut child = (command.stdout(Stdio::piped()).stderr(Stdio::piped())).spawn()?;
        let complaints = lines_of(child.stderr.take().unwrap());
        let output = lines_of(child.stdout.take().unwrap());
        let last_word = || {
            let line = output.recv_timeout(PATIENCE).ok()?;
            line.rsplit(' ').next().map(str::to_owned)
        };
        let (Some(kept), Some(address)) = (last_word(), last_word()) else {
            child.kill()?;
            bail!("{}: {}", child.wait()?, String::from_iter(complaints));
        };
        Ok(Self {
            address,
            kept: kept.parse()?,
            child,
            complaints,
            flags: flags.iter().map(|flag| flag.to_string()).collect(),
            data,
        })
    }

    pub fn data(&self) -> Rc<TempDir> {
        self.data.clone()
    }

    /// Gives what it has said on standard error, beyond the warnings that were asserted.
    pub fn kill(&mut self) -> Vec<String> {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        self.complaints.iter().collect()
    }

    pub fn kill_and_restart(&mut self) {
        self.kill();
        let flags: Vec<_> = self.flags.iter().map(String::as_str).collect();
        *self = Self::launch(program(), self.data(), &flags).unwrap();
    }

    /// Waits for a line on standard error that has these words.
    #[track_caller]
    pub fn assert_warns(&self, words: &str) {
        let mut others = Vec::new();
        loop {
            match self.complaints.recv_timeout(PATIENCE) {
                Ok(line) if line.contains(words) => return,
                Ok(line) => others.push(line),
                Err(_) => panic!("{others:?} lack {words:?}"),
            }
        }
    }

    pub fn signal(&mut self, name: &str) -> ExitStatus {
        let kill = format!("kill -{name} {}", self.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self.child.wait().unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn relay_url(&self) -> String {
        format!("ws://{}/relay", self.address)
    }

    pub async fn connect(&self) -> Client {
        Client::connect(&self.relay_url()).await.unwrap()
    }

    pub fn bytes_on_disk(&self) -> u64 {
        let files = fs::read_dir(self.data.path()).unwrap();
        files
            .map(|file| file.unwrap().metadata().unwrap().len())
            .sum()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn lines_of(pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    let mut lines = BufReader::new(pipe).lines().map_while(Result::ok);
    thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
    receiver
}
