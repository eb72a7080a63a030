//! Everything that the editor can be told to do, with its key, its button and its line of help.

use super::canvas::Mirror;
use super::patch::Twist;
use crate::common::console::key::Key;
use crate::common::text::lang::{Text, text};

/// What a drag of the mouse does. All but the brush also have a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Box,
    Fill,
    Select,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Use(Tool),
    Copy,
    Cut,
    Paste,
    Twist(Twist),
    Symmetry,
    Type,
    Size,
    Undo,
    Redo,
    Guide,
    Overview,
    Header,
    Test,
    Save,
    Leave,
}

pub struct Button {
    pub command: Command,
    pub key: Key,
    pub label: Text,
    pub help: Text,
}

const fn button(command: Command, key: char, label: Text, help: Text) -> Button {
    Button { command, key: Key::Char(key), label, help }
}

/// In the order of the panel, three to a row.
#[rustfmt::skip]
pub const BUTTONS: [Button; 23] = {
    use Command::*;
    use self::Twist::{Mirror as In, Turn};
    [
        button(Use(Tool::Line), 'l', text("line", "직선"), text("line; L again bends it", "직선. 다시 L을 누르면 꺾어서 잇기")),
        button(Use(Tool::Box), 'o', text("box", "네모"), text("rectangle", "네모")),
        button(Use(Tool::Fill), 'f', text("fill", "채우기"), text("fill the area under the cursor", "커서가 있는 구역 채우기")),
        button(Use(Tool::Select), 'a', text("select", "선택"), text("select an area; twice for all", "영역 선택. 두 번 누르면 전체")),
        button(Copy, 'c', text("copy", "복사"), text("copy it, or else the stage (then F: to a file)", "영역 복사. 없으면 스테이지 복사(이어서 F: 파일로)")),
        button(Cut, 'x', text("cut", "자르기"), text("cut it", "영역 잘라내기")),
        button(Paste, 'p', text("paste", "붙이기"), text("paste", "붙여넣기")),
        button(Twist(In(Mirror::LeftRight)), '|', text("mirror", "좌우"), text("mirror left to right (also \\)", "좌우 뒤집기(\\도 같음)")),
        button(Twist(In(Mirror::TopBottom)), '-', text("flip", "상하"), text("mirror top to bottom", "상하 뒤집기")),
        button(Symmetry, 'd', text("twin", "대칭"), text("draw in two or four mirrored places", "좌우, 상하, 사방 대칭으로 그리기")),
        button(Twist(Turn(3)), '[', text("turn", "회전"), text("rotate anticlockwise", "반시계 방향으로 돌리기")),
        button(Twist(Turn(1)), ']', text("turn", "회전"), text("rotate clockwise", "시계 방향으로 돌리기")),
        button(Type, 'i', text("type", "타자"), text("type rows of cells, as text", "글을 치듯 칸을 이어서 입력")),
        button(Size, 's', text("size", "크기"), text("size", "크기 바꾸기")),
        Button { key: Key::Enter, ..button(Use(Tool::Brush), ' ', text("pen", "펜"), text("pen down, so that moving paints, or up", "펜 내리기, 올리기(움직이면 칠해짐)")) },
        button(Undo, 'u', text("undo", "취소"), text("undo", "되돌리기")),
        button(Redo, 'y', text("redo", "다시"), text("redo (also Ctrl+Y)", "다시 실행(Ctrl+Y도 같음)")),
        button(Guide, 'g', text("solve", "풀이"), text("show the solver's line", "풀이 경로 보기")),
        button(Header, 'h', text("header", "정보"), text("name, author, maze or puzzle, story, time", "이름, 만든 이, 미로/퍼즐, 이야기, 제한 시간")),
        button(Test, 't', text("test", "시험"), text("play-test", "시험 플레이")),
        button(Save, 'w', text("save", "저장"), text("save (also Ctrl+S)", "저장(Ctrl+S도 같음)")),
        Button { key: Key::Esc, ..button(Leave, ' ', text("back", "뒤로"), text("put the tool away, or leave", "도구 그만두기, 나가기")) },
        button(Overview, 'z', text("map", "지도"), text("the whole maze, to move about a large one", "미로 전체를 보며 멀리 이동")),
    ]
};

impl Command {
    pub fn of(key: Key) -> Option<Command> {
        let key = match key {
            Key::Control('s') => Key::Char('w'),
            Key::Control('y') => Key::Char('y'),
            Key::Char('\\') => Key::Char('|'),
            _ => key,
        };
        BUTTONS.iter().find(|button| button.key == key).map(|button| button.command)
    }
}

impl Button {
    pub fn key_name(&self) -> String {
        match self.key {
            Key::Char(letter) => letter.to_ascii_uppercase().into(),
            named => format!("{named:?}"),
        }
    }
}
