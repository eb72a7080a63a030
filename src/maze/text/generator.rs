//! The names of generated stages, by their kind of floor plan. Each fits 22 columns.

use crate::common::text::lang::{Text, text};

pub const CORRIDORS: [Text; 12] = [
    text("Night Corridor", "한밤의 복도"),
    text("East Wing", "동관 복도"),
    text("West Wing", "서관 복도"),
    text("Service Passage", "직원 전용 통로"),
    text("Records Basement", "지하 의무기록실"),
    text("The Old Annex", "오래된 별관"),
    text("Courtyard Walk", "안뜰 산책로"),
    text("Pharmacy Aisles", "약제실 선반 사이"),
    text("Morning Rounds", "아침 회진길"),
    text("Boiler Tunnels", "보일러실 지하도"),
    text("Way to Radiology", "영상의학과 가는 길"),
    text("After Visiting Hours", "면회가 끝난 뒤"),
];

pub const ROOMS: [Text; 12] = [
    text("Sleeping Ward", "잠든 병동"),
    text("Recovery Rooms", "회복실"),
    text("Isolation Ward", "격리 병동"),
    text("The Nursery", "신생아실"),
    text("Waiting Rooms", "대기실"),
    text("Specimen Lab", "검체 검사실"),
    text("Linen Stores", "침구 보관실"),
    text("Outpatient Clinic", "외래 진료실"),
    text("Sleep Laboratory", "수면 검사실"),
    text("Blood Bank", "혈액은행"),
    text("On-Call Rooms", "당직실"),
    text("Midnight Kitchen", "자정의 조리실"),
];

pub const SHAFTS: [Text; 12] = [
    text("Laundry Chute", "세탁물 투입구"),
    text("Lift Shafts", "승강기 통로"),
    text("Fire Escape", "비상계단"),
    text("Air Ducts", "환기 통로"),
    text("The Dumbwaiter", "배식용 승강기"),
    text("Oxygen Risers", "산소 배관실"),
    text("Back Stairs", "뒤편 계단"),
    text("Water Tower", "옥상 물탱크"),
    text("Stairs to the Helipad", "헬기장 가는 계단"),
    text("Pneumatic Post", "검체 이송관"),
    text("Drip Line", "링거 줄"),
    text("Light Well", "햇살 드는 계단"),
];

pub const RINGS: [Text; 12] = [
    text("The Rotunda", "원형 홀"),
    text("Operating Theatre", "수술실"),
    text("Inside the MRI", "MRI 속으로"),
    text("The Centrifuge", "원심분리기"),
    text("Healing Garden", "치유의 정원"),
    text("Quarantine Rings", "겹겹의 격리 구역"),
    text("Medicine Vault", "약품 금고"),
    text("The Inner Ear", "달팽이관"),
    text("Chapel Cloister", "기도실 회랑"),
    text("Clean Room", "무균실"),
    text("Walking Track", "재활 산책로"),
    text("Intensive Care", "중환자실"),
];

pub const PUZZLES: [Text; 24] = [
    text("Odd Symptoms", "수상한 증상"),
    text("A Rare Case", "희귀 증례"),
    text("Case Conference", "증례 토론"),
    text("Illegible Notes", "못 알아볼 차트"),
    text("The Missing Chart", "사라진 차트"),
    text("Mixed Results", "엇갈린 검사 결과"),
    text("A Shadow on the Film", "필름 속 그림자"),
    text("Referred Pain", "연관통"),
    text("Complications", "합병증"),
    text("Under Observation", "경과 관찰"),
    text("Tangled Drip", "꼬인 링거 줄"),
    text("Small Print", "깨알 같은 설명서"),
    text("Childproof Cap", "안 열리는 약병"),
    text("Surgeon's Knot", "외과 매듭"),
    text("Cause Unknown", "원인 불명"),
    text("The Night Report", "야간 인계"),
    text("Differential", "감별 진단"),
    text("Crossed Wires", "뒤바뀐 전극"),
    text("Ward Riddle", "병동 수수께끼"),
    text("A Stubborn Cough", "떨어지지 않는 기침"),
    text("Board Exam", "전문의 시험"),
    text("The Locked Cabinet", "잠긴 약장"),
    text("False Alarm", "잘못 울린 호출 벨"),
    text("Fine Adjustment", "용량 조절"),
];
